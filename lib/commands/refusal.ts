/** Why a command cannot be carried out. Nothing of its turn is then applied. */
export type Refusal = {
  kind: "refused";
  code:
    | "unknown_part"
    | "unknown_option"
    | "invalid_command"
    | "too_many_parts"
    | "wrong_travelers";
  detail: string;
};

export function refuse(code: Refusal["code"], detail: string): Refusal {
  return { kind: "refused", code, detail };
}

export function isRefusal(result: object): result is Refusal {
  return "kind" in result && result.kind === "refused";
}
