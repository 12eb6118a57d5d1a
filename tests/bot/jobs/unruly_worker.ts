import { expose } from "comlink";

expose({
  echo: (value: unknown) => value,
  spin() {
    while (true);
  },
  die: () =>
    new Promise(() =>
      setTimeout(() => {
        throw new Error("died");
      })
    ),
});
