/** Everything in the editor around its canvas. */
import { html, nothing, type TemplateResult } from "lit-html";
import { canRedo, canUndo } from "../../../engine/history.ts";
import { isWon } from "../../../engine/rules.ts";
import { MAX_TITLE } from "../../../levels/title.ts";
import { icon, type IconName } from "../icons.ts";
import { control } from "../play/controls.ts";
import { dotted } from "../play/labels.ts";
import { act, type Action, resize } from "./actions.ts";
import type { Editor } from "./editor.ts";
import { type Report, reportOf, sizeLabel, statusLabel } from "./labels.ts";
import { canResize, SIDES, type Tool, TOOLS } from "./sketch.ts";
import type { Trial } from "./trial.ts";

function button(
  editor: Editor,
  action: Action,
  picture: IconName,
  look = "",
  isOff = false,
): TemplateResult {
  const label = { ...editor.playWords.actions, ...editor.words.actions }[action];
  const isOpen = action === "size" ? editor.isSizing : undefined;
  return control({ label, picture, look, isOff, isOpen, press: () => act(editor, action) });
}

const SAMPLES = { wall: "#", box: "$", goal: ".", player: "@" };

function drawTool(editor: Editor, tool: Tool): TemplateResult {
  const choose = (): void => {
    editor.tool = tool;
    editor.draw();
  };
  const picture = tool === "erase"
    ? icon("eraser")
    : html`<board-preview .board=${SAMPLES[tool]}></board-preview>`;
  return html`
    <button class="button" aria-pressed=${tool === editor.tool} @click=${choose}>
      ${picture}<span>${editor.words.tools[tool]}</span>
    </button>
  `;
}

function drawSizing(editor: Editor): TemplateResult[] {
  const { words, sketch } = editor;
  return SIDES.map((side) => {
    const buttons = ([-1, 1] as const).map((by) =>
      control({
        label: (by > 0 ? words.grow : words.shrink)[side],
        picture: by > 0 ? "plus" : "minus",
        look: "square",
        isOff: !canResize(sketch, side, by),
        press: () => resize(editor, side, by),
      })
    );
    return html`<div class="edge ${side}">${buttons}</div>`;
  });
}

function drawReport({ tone, lines }: Report, extra: unknown = nothing): TemplateResult {
  const picture = { plain: nothing, good: icon("check"), warning: icon("warning") }[tone];
  return html`
    <div class="report ${tone}">
      ${picture}
      <div role="status" tabindex=${lines.length > 1 ? 0 : nothing}>
        ${lines.map((line) => html`<p>${line}</p>`)}
      </div>
      ${extra}
    </div>
  `;
}

function drawZoom(editor: Editor): unknown {
  const { needsZoom, showsAll } = editor.easel.camera;
  return needsZoom && !editor.isSizing
    ? [
      button(editor, "zoomIn", "plus", "square"),
      button(editor, "zoomOut", "minus", "square", showsAll),
    ]
    : nothing;
}

function drawKeys({ words: { keys, tools, actions }, playWords }: Editor): TemplateResult {
  const rows = [
    ["←↑↓→", keys.move],
    ["Space", keys.paint],
    ["Shift →", keys.line],
    ["1–5", keys.tool],
    ["Del", tools.erase],
    ["Z Y", `${playWords.actions.undo}, ${playWords.actions.redo}`],
    ["R M T", `${actions.rotate}, ${actions.mirror}, ${actions.try}`],
  ].map(([names, meaning]) =>
    html`
      <dt>${names.split(" ").map((name) => html`<kbd>${name}</kbd>`)}</dt>
      <dd>${meaning}</dd>
    `
  );
  return html`<dl class="keys">${rows}</dl>`;
}

function drawEditing(editor: Editor): TemplateResult {
  const { app, words, draft, edits, isSizing } = editor;
  const isBarred = !editor.examined.board;
  const rename = ({ target }: { target: HTMLInputElement }): void => editor.rename(target.value);
  return html`
    <header>
      <h1 class="unseen">${app.shell.editor}</h1>
      ${control({ label: app.shell.levels, picture: "map", look: "square", press: app.showMap })}
      <div class="title">
        <input
          aria-label=${app.t.create.name}
          placeholder=${words.name}
          maxlength=${MAX_TITLE}
          .value=${draft.title}
          enterkeyhint="done"
          @input=${rename}
          @keyup=${({ key }: KeyboardEvent) => key === "Enter" && editor.easel.element.focus()}
        >
        <p class=${editor.drafts.statusOf(draft)}>${dotted(
          sizeLabel(editor),
          statusLabel(editor),
        )}</p>
      </div>
      ${button(editor, "drafts", "folder", "square")}
    </header>
    <div class="stage ${isSizing ? "sizing" : ""}">
      <div class="paper">${editor.easel.element}</div>
      ${isSizing ? drawSizing(editor) : nothing}
    </div>
    <p id="easel-help" hidden>${words.heardKeys}</p>
    <div class="panel">
      ${drawReport(reportOf(editor), drawZoom(editor))}
      <div class="row palette" role="group" aria-label=${words.palette}>
        ${TOOLS.map((tool) => drawTool(editor, tool))}
      </div>
      <div class="row changes">
        ${button(editor, "undo", "undo", "", !edits.canUndo)}
        ${button(editor, "redo", "redo", "", !edits.canRedo)}
        ${button(editor, "size", "fit")} ${button(editor, "rotate", "rotate")}
        ${button(editor, "mirror", "mirror")} ${button(editor, "text", "text")}
      </div>
      ${drawKeys(editor)}
      <div class="row ends ${isBarred ? "barred" : ""}">
        ${button(editor, "solver", "hint", "", editor.awaited !== undefined)}
        ${button(editor, "try", "play")}
        ${button(
          editor,
          "publish",
          "share",
          isBarred ? "" : "primary",
          editor.awaited !== undefined,
        )}
      </div>
    </div>
  `;
}

function trialReport({ app: { t }, words, playWords }: Editor, { state, deadEnd }: Trial): Report {
  if (deadEnd) return { tone: "warning", lines: [playWords.deadEnds[deadEnd]] };
  if (!isWon(state)) return { tone: "plain", lines: [words.trial.note] };
  return { tone: "good", lines: [words.youWon(t.win.result(state.pushes, state.moves))] };
}

function drawTrial(editor: Editor, trial: Trial): TemplateResult {
  const { app: { t }, words, playWords } = editor;
  const { state, history } = trial.now;
  const travel = (kind: "undo" | "redo" | "reset", isOff: boolean): TemplateResult =>
    control({
      label: playWords.actions[kind],
      picture: kind,
      isOff,
      press: () => trial.press({ kind }),
    });
  const look = isWon(state) ? "primary" : "";
  return html`
    <header>
      <div class="title">
        <h1>${words.trial.title}</h1>
        <p>${dotted(
          t.game.pushes(state.pushes),
          t.game.moves(state.moves),
          t.game.boxes(state.placed, state.boxes.length),
        )}</p>
      </div>
    </header>
    <div class="stage">
      <div class="paper">${trial.stage.element}</div>
    </div>
    <div class="panel">
      ${drawReport(trialReport(editor, trial))}
      <div class="row">
        ${travel("undo", !canUndo(history) || isWon(state))} ${travel("redo", !canRedo(history))}
        ${travel("reset", state.moves === 0)}
      </div>
      <div class="row ends">
        ${control({
          label: words.trial.edit,
          picture: "edit",
          look,
          press: () => editor.endTrial(),
        })}
      </div>
    </div>
  `;
}

export function drawLayout(editor: Editor): TemplateResult {
  return editor.trial ? drawTrial(editor, editor.trial) : drawEditing(editor);
}
