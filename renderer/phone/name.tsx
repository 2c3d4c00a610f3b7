import type { ReactNode } from "react";
import { phoneWords } from "../../core/wording/app/phones.ts";
import { useDevice } from "../data/queries.ts";
import { useWords } from "../state/words.ts";
import { Badge } from "../ui/status.tsx";
import { Text } from "../ui/text.tsx";

/** A virtual phone says that it is one, whatever it has been named. */
export function PhoneName({ id, plain }: { id: string; plain?: boolean }): ReactNode {
  const label = useWords(phoneWords).virtual();
  const device = useDevice(id);
  const name = device?.name ?? id;
  if (!device?.virtual || /virtual/i.test(name)) return <Text>{name}</Text>;
  if (plain) return <Text>{`${name} (${label.toLowerCase()})`}</Text>;
  return (
    <>
      <Text>{name}</Text> <Badge>{label}</Badge>
    </>
  );
}
