import { openingContext } from "./intent/context";
import { trainedWeights } from "./ranker/weights";
import { parseMessage } from "./reader/parse-message";
import { readWithGrammar } from "./reader/read-message";

/** Builds the indexes of places and words and loads the weights, so that no traveler waits. */
export function warmUpReader(): void {
  for (const text of ["hotel near Centrel Park", "un hotel en Lisbao", "北京的酒店"]) {
    readWithGrammar(parseMessage(text, openingContext("2027-01-01", "en")));
  }
  trainedWeights();
}
