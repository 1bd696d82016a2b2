import type { ReactNode } from "react";
import { ChatApp } from "@/components/shell/chat-app";

export default function ConversationPage(): ReactNode {
  return <ChatApp />;
}
