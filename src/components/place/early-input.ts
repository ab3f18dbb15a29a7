type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

function isTickable(control: Control): control is HTMLInputElement & { type: 'checkbox' | 'radio' } {
  return /checkbox|radio/.test(control.type);
}

function isEdited(control: Control): boolean {
  if (isTickable(control)) return control.checked !== control.defaultChecked;
  if (!(control instanceof HTMLSelectElement)) return control.value !== control.defaultValue;
  const built = Array.from(control.options).findIndex((option) => option.defaultSelected);
  return control.selectedIndex !== Math.max(built, 0);
}

function repeat(control: Control, value: string | boolean): void {
  if (isTickable(control)) {
    // React hears of a tick only through a click.
    control.checked = !value;
    return control.click();
  }
  if (control.type !== 'file') {
    // React ignores a change to a value that it has seen. It watches the control's own setter, not the prototype's.
    control.value = '';
    Reflect.set(Object.getPrototypeOf(control), 'value', value, control);
  }
  control.dispatchEvent(new Event('change', { bubbles: true }));
}

/** A form with `method="dialog"` does nothing when it is submitted early, but the focus shows that it was. */
function findSubmitted(): HTMLFormElement | null {
  // A text box that still has the focus becomes `:user-valid` on Enter. A tick box does on any click, so it is left out.
  const focused = document.querySelector(
    'form[method=dialog]:valid :focus:is(input:read-write:user-valid, button:not([type=button]))',
  );
  return focused && focused.closest('form');
}

/**
 * React would wipe what was typed, ticked or chosen before it took the page over. This notes those edits, and returns a
 * function that makes them again, so that each control's `onChange` hears of them as of any other, and a question is answered.
 */
export function noteEarlyInput(): () => void {
  // A radio button loses its tick when another's is repeated.
  const controls = document.querySelectorAll<Control>(
    'input:not([type=radio]:not(:checked)), textarea, select',
  );
  const edits = new Map<Control, string | boolean>();
  for (const control of Array.from(controls).filter(isEdited)) {
    edits.set(control, isTickable(control) ? control.checked : control.value);
    control.addEventListener('input', () => edits.delete(control), { once: true });
  }
  const submitted = edits.size > 0 ? findSubmitted() : null;
  return () => {
    edits.forEach((value, control) => repeat(control, value));
    submitted?.requestSubmit();
  };
}
