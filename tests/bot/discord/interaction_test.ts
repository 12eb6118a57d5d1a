import assert from "node:assert/strict";
import { attachmentSchema, fileNameOf } from "../../../bot/discord/interaction.ts";

Deno.test("an attached file has the name that its sender saw", () => {
  const cases = [
    ["plain.sok", undefined, "plain.sok"],
    ["plain.sok", null, "plain.sok"],
    ["3f9a0c.sok", "推箱子", "推箱子.sok"],
    ["3f9a0c.sok", "Склад.SOK", "Склад.SOK"],
    ["Zo_v1.2.xsb", "Zoë v1.2", "Zoë v1.2.xsb"],
    ["3f9a0c", "창고", "창고"],
  ];
  for (const [filename, title, name] of cases) {
    assert.equal(fileNameOf(attachmentSchema.parse({ filename, title, size: 1, url: "" })), name);
  }
});
