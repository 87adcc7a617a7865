// What a teacher should look at before believing the standings.
#pragma once

#include "db/contests/standings.h"

/// Names that are nearly alike or not on the class list, one replay under two names, a run that no person
/// could make, and unproven scores. It reads some replays.
std::vector<Message> FindingsIn(const Standings& standings, Database& database);

bool IsOnAList(const Standings& standings, const PlayerName& name);
/// Empty if there is no class list.
std::vector<std::string> NamesOffTheList(const Standings& standings);

/// Whether one pupil may have typed both. An initial or a number that differs is taken to be meant.
bool AreNearlyAlike(const PlayerName& one, const PlayerName& other);
