import type { Room } from "../../session/room";
import type { RoomView } from "../../session/room_view";
import type { TableInput } from "./table_input";

/** What each part of the table is given. */
export interface TableProps {
  room: Room;
  view: RoomView;
  input: TableInput;
}
