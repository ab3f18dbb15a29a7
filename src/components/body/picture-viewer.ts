// Gatsby would put a CSS module into the one sheet that every page carries, so the styles load with this file.
const MARKUP = `<style>
  html:has(.picture-viewer) { overflow: hidden }
  .picture-viewer { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); width: 100%; max-width: none; height: 100%; max-height: none; padding: 0; border: 0 }
  .picture-viewer header { display: flex; align-items: center; gap: var(--space-2); padding: var(--space-2) var(--space-4); font-size: var(--text-sm) }
  .picture-viewer p { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
  .picture-viewer button { min-height: 2.75rem; padding-inline: var(--space-4); border: 1px solid var(--line); border-radius: var(--radius-sm); background: var(--surface); color: var(--ink) }
  .picture-viewer div { display: grid; overflow: auto; outline-offset: -2px }
  .picture-viewer img { margin: auto; background: var(--white) }
</style>
<header><p></p><button type="button">Actual size</button><button type="button">Close</button></header>
<div tabindex="0" role="group" aria-label="The picture. Arrow keys scroll it."><img></div>`;

/** Shows the picture that `link` leads to, over the page. */
export function showPicture(link: HTMLAnchorElement): void {
  if (document.querySelector('.picture-viewer')) return;
  const dialog = document.createElement('dialog');
  dialog.className = 'picture-viewer on-dark';
  dialog.innerHTML = MARKUP;
  const [caption, resize, close, frame, image] = dialog.querySelectorAll(
    'p, button, div, img',
  ) as unknown as [HTMLElement, HTMLButtonElement, HTMLButtonElement, HTMLElement, HTMLImageElement];
  const alt = link.querySelector('img')?.alt ?? '';
  dialog.setAttribute('aria-label', alt || 'Picture');
  caption.textContent = image.alt = alt;

  const setActualSize = (isActual: boolean): void => {
    image.style.maxWidth = isActual ? 'none' : '';
    resize.textContent = isActual ? 'Fit to screen' : 'Actual size';
  };
  image.onload = () => {
    resize.hidden = image.naturalWidth <= frame.clientWidth;
    // A capture from a dense screen has two pixels for each point, so it can still be read at half its width.
    setActualSize(image.naturalWidth > 2 * innerWidth);
  };
  image.src = link.href;
  resize.onclick = () => setActualSize(image.style.maxWidth === '');

  const dismiss = (): void => dialog.close();
  close.onclick = dismiss;
  addEventListener('popstate', dismiss);
  dialog.onclose = () => {
    removeEventListener('popstate', dismiss);
    dialog.remove();
    link.focus({ preventScroll: true });
  };
  document.body.append(dialog);
  dialog.showModal();
  frame.focus();
}
