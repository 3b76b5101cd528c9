/** An address in a machine's memory; 0 is NULL. */
export type Pointer = number;

/** The C calls in use, from <uttt.h> and glue.c. build.js exports the ones that it finds here. */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(memory: Pointer): void;

  uttt_version(): Pointer;
  uttt_strerror(error: number): Pointer;
  uttt_error_name(error: number): Pointer;
  uttt_move_from_board_cell(board: number, cell: number): number;
  uttt_move_from_row_column(row: number, column: number): number;
  uttt_move_board(move: number): number;
  uttt_move_cell(move: number): number;
  uttt_move_row(move: number): number;
  uttt_move_column(move: number): number;
  uttt_move_name(move: number): Pointer;
  uttt_place_name(place: number): Pointer;
  uttt_place_words(place: number): Pointer;

  uttt_game_new(rules: number): Pointer;
  uttt_game_copy(game: Pointer): Pointer;
  uttt_game_free(game: Pointer): void;
  uttt_game_reset(game: Pointer, rules: number, first: number): number;
  uttt_game_check(game: Pointer, move: number): number;
  uttt_game_play(game: Pointer, move: number): number;
  uttt_game_undo(game: Pointer): number;
  uttt_game_legal_moves(game: Pointer, moves: Pointer): number;
  uttt_game_explain(game: Pointer, move: number, buffer: Pointer, size: number): number;
  uttt_game_status(game: Pointer, buffer: Pointer, size: number): number;
  uttt_game_rules(game: Pointer): number;
  uttt_game_first(game: Pointer): number;
  uttt_game_turn(game: Pointer): number;
  uttt_game_target(game: Pointer): number;
  uttt_game_target_after(game: Pointer, move: number): number;
  uttt_game_playable_boards(game: Pointer): number;
  uttt_game_mark(game: Pointer, square: number): number;
  uttt_game_board_state(game: Pointer, board: number): number;
  uttt_game_result(game: Pointer): number;
  uttt_game_ending(game: Pointer): number;
  uttt_game_line(game: Pointer, player: number): number;
  uttt_game_board_line(game: Pointer, board: number): number;
  uttt_game_line_possible(game: Pointer, player: number): number;
  uttt_game_board_line_possible(game: Pointer, board: number, player: number): number;
  uttt_game_moves(game: Pointer, moves: Pointer): number;
  uttt_game_last_move(game: Pointer): number;
  uttt_game_position_hash(game: Pointer): bigint;
  uttt_game_same_position(game: Pointer, other: Pointer): number;
  uttt_game_equal(game: Pointer, other: Pointer): number;
  glue_perft(game: Pointer, depth: number): number;
  uttt_game_declare_result(game: Pointer, result: number): number;
  uttt_game_declared_result(game: Pointer): number;
  uttt_game_set_tag(game: Pointer, name: Pointer, value: Pointer): number;
  uttt_game_tag(game: Pointer, name: Pointer): Pointer;
  uttt_game_tag_name(game: Pointer, index: number): Pointer;
  uttt_game_add_comment(game: Pointer, text: Pointer, ply: number): number;
  uttt_game_comment(game: Pointer, ply: number, index: number): Pointer;
  uttt_game_clear_comments(game: Pointer, ply: number): number;

  uttt_game_write(game: Pointer, format: number, buffer: Pointer, size: number): number;
  glue_move_read(text: Pointer, length: number): number;
  glue_game_read(game: Pointer, format: number, text: Pointer, length: number): number;
  glue_reader_new(format: number, rules: number): Pointer;
  glue_reader_next(reader: Pointer, game: Pointer): number;
  uttt_reader_free(reader: Pointer): void;
  uttt_escape_controls(text: Pointer, buffer: Pointer, size: number): number;

  glue_engine_new(
    level: number,
    seed: bigint,
    memory: number,
    strategy: number,
    depth: number,
  ): Pointer;
  glue_engine_best_move(
    engine: Pointer,
    game: Pointer,
    seconds: number,
    nodes: bigint,
    everyMove: number,
    isFollowed: number,
  ): number;
  glue_solve(game: Pointer, seconds: number, nodes: bigint, memory: number): number;

  uttt_coach_themes(game: Pointer, move: number): number;
  uttt_coach_describe(game: Pointer, move: number, buffer: Pointer, size: number): number;
  glue_coach_suggest(game: Pointer, nodes: bigint): number;
  uttt_coach_idea(game: Pointer, move: number): number;
  uttt_coach_hint(game: Pointer, move: number, step: number, buffer: Pointer, size: number): number;
  glue_coach_review(game: Pointer, nodes: bigint): number;
  uttt_review_free(review: Pointer): void;
  uttt_review_count(review: Pointer): number;
  glue_review_verdict(review: Pointer, index: number): number;
  uttt_review_verdict_text(review: Pointer, index: number, buffer: Pointer, size: number): number;
  uttt_review_turning_point(review: Pointer): number;
  uttt_review_summary(review: Pointer, buffer: Pointer, size: number): number;
  uttt_puzzle_new(kind: number, difficulty: number, rules: number, seed: bigint): Pointer;
  uttt_puzzle_free(puzzle: Pointer): void;
  uttt_puzzle_game(puzzle: Pointer): Pointer;
  uttt_puzzle_question(puzzle: Pointer, buffer: Pointer, size: number): number;
  uttt_puzzle_answer(puzzle: Pointer, buffer: Pointer, size: number): number;
  uttt_puzzle_move(puzzle: Pointer): number;
  uttt_puzzle_board(puzzle: Pointer): number;
  uttt_puzzle_is_right_square(puzzle: Pointer, square: number): number;

  uttt_draw_text(game: Pointer, flags: number, buffer: Pointer, size: number): number;
  glue_draw_svg(
    game: Pointer,
    theme: number,
    flags: number,
    width: number,
    starredBoards: number,
    stars: Pointer,
    starCount: number,
    heat: Pointer,
    description: Pointer,
    buffer: Pointer,
    size: number,
  ): number;
  glue_draw_page(
    sheet: number,
    title: Pointer,
    game: Pointer,
    paper: number,
    theme: number,
    rules: number,
    perPage: number,
    puzzleCount: number,
    puzzleKinds: number,
    difficulty: number,
    seed: bigint,
    page: number,
    buffer: Pointer,
    size: number,
  ): number;
}
