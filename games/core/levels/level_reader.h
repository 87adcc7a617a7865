// The one reader for every game's level files. It forgives how a level was typed, and nothing else.
#pragma once

#include "games/core/levels/level.h"

/// What a game's files may hold.
struct LevelSyntax
{
    std::string_view symbols;             ///< Letters match in either case.
    std::string_view aliases;             ///< Pairs: a symbol, then the one that it stands for.
    std::vector<std::string> properties;  ///< Keys beyond `name` and `author`.
    bool hasSizeLine = false;             ///< A `W H` line may come before the board.
    Size textPerCell{1, 1};               ///< Above 1, walls take up text between the cells and around them.
    char spaceMayBe = 0;    ///< What spaces stand for, if the board makes no sense without them.
    bool padsRows = false;  ///< A short row has lost the spaces at its end.
    /// Those of `symbols` that are newer than the game's first files, whose bare titles may be full of them.
    std::string_view addedSymbols;
};

/// Throws InputError, with the line.
Level ReadLevel(std::string_view text, const LevelSyntax& syntax);
