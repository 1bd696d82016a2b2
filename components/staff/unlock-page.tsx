"use client";

import { type ReactNode, useState } from "react";
import { z } from "zod";
import { type Failure, request, UNLOCK_PAGE } from "../api/request";
import { PageFrame } from "../shell/page-frame";
import { Button } from "../ui/button";
import { FailureNotice } from "./states";

export function UnlockPage(): ReactNode {
  const [failure, setFailure] = useState<Failure>();

  async function unlock(form: FormData): Promise<void> {
    const body = { passcode: form.get("passcode") };
    const answer = await request("/api/v1/sandbox/passcode", z.unknown(), body);
    if (answer.kind !== "ok") return setFailure(answer);
    const next = URL.parse(new URLSearchParams(location.search).get("next") ?? "/", location.href);
    const isOurs = next?.origin === location.origin && next.pathname !== UNLOCK_PAGE;
    location.replace(isOurs ? next : "/");
  }

  return (
    <PageFrame title="Enter the sandbox's passcode" width="form">
      <form action={unlock} className="card space-y-4 p-5">
        <p className="text-muted">
          Other machines can reach this sandbox, so its lab, staff roles and controls are locked.
          Whoever started it has the passcode.
        </p>
        <label className="block space-y-1">
          <span className="text-sm text-muted">Passcode</span>
          <input name="passcode" type="password" required className="control" />
        </label>
        {failure && <FailureNotice failure={failure} />}
        <Button type="submit" look="primary" size="large" className="w-full">
          Unlock
        </Button>
      </form>
    </PageFrame>
  );
}
