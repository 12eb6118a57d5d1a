import type { RESTPutAPIApplicationCommandsJSONBody } from "discord-api-types/v10";

/** One option of every type that the playground takes. */
export const SAMPLE_COMMANDS: RESTPutAPIApplicationCommandsJSONBody = [
  {
    name: "demo",
    description: "Demo",
    options: [{
      type: 1,
      name: "all",
      description: "Every option",
      options: [
        { type: 3, name: "text", description: "Text", autocomplete: true },
        { type: 3, name: "size", description: "Size", choices: [{ name: "Large", value: "l" }] },
        { type: 4, name: "count", description: "Count", max_value: 9 },
        { type: 5, name: "loud", description: "Loud" },
        { type: 6, name: "who", description: "Who" },
        { type: 7, name: "where", description: "Where" },
        { type: 11, name: "file", description: "File" },
      ],
    }],
  },
  { name: "admin", description: "Admin", default_member_permissions: "32" },
];
