// A contest's rounds, each with the player's best result and the leader's.
#pragma once

#include "forms/widgets/app_context.h"
#include "games/core/contest/contest.h"

#include <wx/listctrl.h>

class RoundList : public wxListView
{
public:
    RoundList(wxWindow* parent, AppContext& context);

    void ShowRounds(const std::optional<Contest>& contest);
    /// Reads the scores again, and leaves the selection alone.
    void ShowResults(const Contest& contest);

private:
    void OnSize(wxSizeEvent& event);

    AppContext& m_context;
};
