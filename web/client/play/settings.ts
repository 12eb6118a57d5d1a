/** What a player has switched on, on this device. Everything starts off. */
export type Setting = "sounds" | "music" | "arrows";

export function isOn(setting: Setting): boolean {
  return localStorage.getItem(`sokoban.${setting}`) === "on";
}

export function switchTo(setting: Setting, on: boolean): void {
  localStorage.setItem(`sokoban.${setting}`, on ? "on" : "off");
}
