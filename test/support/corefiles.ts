/** One that sends a zone to its own resolver. */
export const withZone = (corefile, resolver) =>
  `corp.example:53 {\n    bind 127.0.0.1\n    forward . ${resolver}\n}\n${corefile}`;

/** With a plugin misspelt. */
export const BROKEN_COREFILE = "corp.example:53 {\n    forwrd . 127.0.0.1:5353\n}\n";
