// Runs in a thread of its own: asks a kernel some requests, and sends back the last reply.

/** @param {MessageEvent<{compiled: WebAssembly.Module, requests: number[][]}>} event */
self.onmessage = ({ data: { compiled, requests }, ports: [port] }) => {
  const kernel = /** @type {{memory: WebAssembly.Memory, mailbox(): number, answer(): number}} */ (
    new WebAssembly.Instance(compiled).exports
  );
  const mailbox = new Int32Array(kernel.memory.buffer, kernel.mailbox());
  let length = 0;
  for (const request of requests) {
    mailbox.set(request);
    length = kernel.answer();
  }
  port.postMessage(mailbox.slice(0, length));
};
