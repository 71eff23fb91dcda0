const paths = {
  close: "M6 6l12 12M18 6L6 18",
  back: "M14.5 5.5L8 12l6.5 6.5",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0",
  book: "M12 6.5C10 5 7 4.6 3.5 5v13c3.5-.4 6.5 0 8.5 1.5 2-1.5 5-1.9 8.5-1.5V5C17 4.6 14 5 12 6.5v13",
  bulb: "M9.5 17c0-2.5-3.5-3.7-3.5-8a6 6 0 1112 0c0 4.3-3.5 5.5-3.5 8zM10 20.5h4",
  share: "M12 15V4M8 7.5l4-4 4 4M7.5 11H5.5v9.5h13V11h-2",
  first: "M17.5 5.5L11 12l6.5 6.5M7 5.5v13",
  check: "M5 12.5l4.5 4.5L19 7.5",
  forward: "M9.5 5.5L16 12l-6.5 6.5",
  cap: "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 11.5v5c3 2.5 8 2.5 11 0v-5M21.5 9.5V15",
  calendar: "M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4M15.5 3.5v4M9 15l2 2 4-3.5",
  riddle:
    "M7.5 3h9a2 2 0 012 2v14a2 2 0 01-2 2h-9a2 2 0 01-2-2V5a2 2 0 012-2zM9.7 9.5a2.3 2.3 0 114 1.5c-.8.8-1.7 1.2-1.7 2.5M12 16.7v.1",
  pencil: "M12 4H5v16.5h13V14M8 9h2M8 16.5h6M12 13l.7-3L19 3.7 21.3 6 15 12.3z",
  bot: "M6.5 8h11a2 2 0 012 2v8a2 2 0 01-2 2h-11a2 2 0 01-2-2v-8a2 2 0 012-2zM12 8V3.5M9 13v2M15 13v2M1.5 12.5v3M22.5 12.5v3",
  person: "M8.2 8a3.8 3.8 0 107.6 0 3.8 3.8 0 10-7.6 0M4.5 20c.6-3.6 3.6-5.3 7.5-5.3s6.9 1.7 7.5 5.3",
  undo: "M9 5L4.5 9.5L9 14M4.5 9.5H14a5 5 0 010 10h-3.5",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.2 11v5.5M13.8 11v5.5",
  chart: "M4 4v16h16M7.5 15l3.5-5 3.5 3L19.5 6",
};

/** A line drawing in the colour of the text; the button around it carries the label. */
export function Icon({ name }: { name: keyof typeof paths }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
