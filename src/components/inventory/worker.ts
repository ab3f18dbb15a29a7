// Reading 20 MB would freeze the page, so it happens here. Each question brings a port for its replies.
import { prepare, respond, type Question } from './respond';

self.onmessage = ({ data, ports: [port] }: MessageEvent<Question>): void => {
  respond(data, (progress) => port?.postMessage(progress)).then(
    (outcome) => port?.postMessage(outcome),
    () => port?.postMessage(null),
  );
};

// A failure here is met again, and reported, with the first question.
prepare().catch(() => undefined);
