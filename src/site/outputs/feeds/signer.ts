import { readSigner, type Signer } from '../../../formats/csaf/signing';
import { isPreview } from '../../publication';

/** The signer of `CSAF_SIGNING_KEY`. A preview has none, since its words are not reviewed yet. Throws if the key is unusable. */
export async function csafSigner(env = process.env, now = new Date()): Promise<Signer | undefined> {
  if (!env.CSAF_SIGNING_KEY?.trim() || isPreview(env.CONTEXT)) return undefined;
  const signer = await readSigner(env.CSAF_SIGNING_KEY, now);
  if ('problem' in signer) throw new Error(`CSAF_SIGNING_KEY ${signer.problem}`);
  return signer;
}
