/* libuttt, the Ultimate Tic-Tac-Toe library. Start at `man libuttt`. */
#ifndef UTTT_H
#define UTTT_H

#include <uttt/batch.h>
#include <uttt/coach.h>
#include <uttt/core.h>
#include <uttt/draw.h>
#include <uttt/engine.h>
#include <uttt/game.h>
#include <uttt/language.h>
#include <uttt/learning.h>
#include <uttt/match.h>
#include <uttt/position.h>
#include <uttt/puzzle.h>
#include <uttt/report.h>
#include <uttt/solver.h>
#include <uttt/swiss.h>
#include <uttt/text.h>
#include <uttt/tree.h>

#endif
