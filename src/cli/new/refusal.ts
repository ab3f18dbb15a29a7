/** A mistake in what the writer gave. Its message is all that they need to see. */
export class Refusal extends Error {}
