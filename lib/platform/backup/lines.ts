/** Each line that has its end, without it. `readline` would also break at U+2028, as JSON does not. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let unended = "";
  for await (const chunk of chunks) {
    const [first, ...others] = decoder.decode(chunk, { stream: true }).split("\n");
    const lines = [unended + first, ...others];
    unended = lines.pop() ?? "";
    yield* lines;
  }
}
