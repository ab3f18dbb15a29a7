import http from 'node:http';

/**
 * A web service on loopback, for as long as the test file runs. Call it at the top of the file.
 * `answers` holds, by path, a text, an object to send as JSON, or `(response, request) => {}`; a test may change it.
 * Any other path is a 404. `url` is known once the tests start, and `requests` lists the paths asked for in this test.
 */
export function mockService(answers = {}) {
  const service = { url: '', answers, requests: [] };
  const server = http.createServer((request, response) => {
    service.requests.push(request.url);
    const answer = service.answers[request.url];
    if (answer === undefined) response.writeHead(404).end();
    else if (typeof answer === 'function') answer(response, request);
    else
      response.end(typeof answer === 'string' || Buffer.isBuffer(answer) ? answer : JSON.stringify(answer));
  });
  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    service.url = `http://127.0.0.1:${server.address().port}`;
  });
  beforeEach(() => void (service.requests = []));
  afterAll(() => {
    server.close();
    server.closeAllConnections();
  });
  return service;
}
