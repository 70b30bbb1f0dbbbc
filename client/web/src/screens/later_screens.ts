// What is fetched only when it is first needed. Being one module, it costs a first game no further request.
export { assess, threats } from "../engine/api";
export { Learn, LessonDialog } from "./learn/learn";
export { GameList } from "./lobby/game_list";
export { AccountDialog, LogInDialog } from "./people/account";
export { HostTools } from "./people/host_tools";
export { Leaderboard } from "./people/leaderboard";
export { Profile } from "./people/profile";
export { Analysis } from "./study/analysis";
export { FinishedGame } from "./study/finished_game";
export { MyGames } from "./study/my_games";
export { Puzzles } from "./study/puzzles";
export { SaveDialog } from "./study/save_dialog";
export { TournamentList } from "./tournaments/tournament_list";
export { TournamentScreen } from "./tournaments/tournament_screen";
