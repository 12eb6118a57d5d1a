/** Draws the form that the bot asked for. */
import type { APILabelComponent } from "discord-api-types/v10";
import { html, nothing } from "lit-html";
import type { Session } from "./session.ts";

export function drawModal(session: Session): unknown {
  if (!session.modal) return nothing;
  const { form, messageId } = session.modal;
  const labels = form.components.filter((part) => part.type === 18);
  const close = (): void => {
    session.modal = undefined;
    session.changed();
  };
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (!(event.target instanceof HTMLFormElement)) return;
    const answers = new FormData(event.target);
    const fields = labels.map(({ component: { type, custom_id } }) => ({
      type,
      customId: custom_id,
      value: String(answers.get(custom_id) ?? ""),
    }));
    // What was typed stays on screen until the bot has it.
    if (await session.act(() => ({ kind: "modal", messageId, customId: form.custom_id, fields }))) {
      close();
    }
  };
  return html`
    <dialog aria-label=${form.title} @close=${close}>
      <form @submit=${submit}>
        <h2>${form.title}</h2>
        ${labels.map((label) =>
          html`<label><b>${label.label}</b><small>${label.description}</small>${
            drawInput(label)
          }</label>`
        )}
        <p class="problem">${session.problem}</p>
        <footer>
          <button type="button" class="button" @click=${close}>Cancel</button>
          <button class="button primary" ?disabled=${session.pending > 0}>Submit</button>
        </footer>
      </form>
    </dialog>
  `;
}

function drawInput({ component: input }: APILabelComponent): unknown {
  if (input.type === 3) {
    const options = input.options.map((option) =>
      html`<option value=${option.value} ?selected=${option.default}>${option.label}</option>`
    );
    return html`<select name=${input.custom_id}>${options}</select>`;
  }
  if (input.type !== 4) return `The playground has no input of type ${input.type}.`;
  const { custom_id: name, value = "", placeholder = "", required = true } = input;
  const { min_length: min = 0, max_length: max = 4000 } = input;
  return input.style === 2
    ? html`
      <textarea name=${name} rows="6" .value=${value} placeholder=${placeholder} ?required=${required}
        minlength=${min} maxlength=${max}></textarea>
    `
    : html`
      <input name=${name} autocomplete="off" .value=${value} placeholder=${placeholder}
        ?required=${required} minlength=${min} maxlength=${max}>
    `;
}
