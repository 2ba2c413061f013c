import type { ReactElement } from "react";
import { useFormContext, useFormState } from "react-hook-form";
import { Alert } from "@/components/ui/alert";
import { useCommon } from "@/components/ui/common";

function flatten(errors: object, path: string[] = []): { name: string; message: string }[] {
  if ("message" in errors && typeof errors.message === "string")
    return [{ name: path.join("."), message: errors.message }];
  return Object.entries(errors).flatMap(([key, inner]: [string, object]) => flatten(inner, [...path, key]));
}

export function ErrorSummary(): ReactElement | null {
  const { words } = useCommon();
  const { setFocus, getValues } = useFormContext();
  const problems = flatten(useFormState().errors);
  if (problems.length === 0) return null;
  const order = Object.keys(getValues());
  const placeOf = (name: string): number => order.indexOf(name.replace(/\..*/, ""));
  problems.sort((a, b) => placeOf(a.name) - placeOf(b.name));
  return (
    <Alert tone="danger" heading={words.thereIsAProblem}>
      <ul>
        {problems.map(({ name, message }) => (
          <li key={name}>
            <button
              type="button"
              onClick={() => setFocus(name)}
              className="py-1.5 text-left text-danger underline"
            >
              {message}
            </button>
          </li>
        ))}
      </ul>
    </Alert>
  );
}
