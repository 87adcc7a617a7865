// What a merge has brought for one contest, in a teacher's terms.
#pragma once

#include "db/exchange/merge.h"

/// Its lines: the files that need attention, who has not handed in, the files of other contests, each pupil's
/// rounds, and what needs a look.
std::vector<Message> CollectionReport(Database& database, const GameTypes& games,
                                      const std::string& contestId, const std::vector<MergeReport>& reports);
