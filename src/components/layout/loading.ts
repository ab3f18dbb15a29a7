/** Shows or hides the spinner. It is an attribute, not React state, because Gatsby's hooks set it too. */
export function setLoading(isLoading: boolean): void {
  document.documentElement.toggleAttribute('data-loading', isLoading);
}
