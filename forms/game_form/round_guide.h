// What a game's form does for a contest's round: it keeps the hand-in up to date, and leads on.
#pragma once

#include "forms/game_form/result_dialog.h"
#include "forms/play/controller.h"
#include "forms/widgets/app_context.h"
#include "games/core/contest/contest.h"

class RoundGuide
{
public:
    RoundGuide(wxWindow& form, AppContext& context, const Controller& controller);

    /// Call it once a game of a round has been saved. If it is given to another name, call it for both.
    void UpdateHandIn(const PlayerName& player);
    /// Gives the box of that game its buttons, and says how the hand-in stands.
    void Complete(ResultBox& box) const;

private:
    std::string ContestId() const { return ContestIdOf(m_controller.GetGame().Table().id); }
    /// Null after the last.
    const ContestRound* NextRound() const;

    wxWindow& m_form;
    AppContext& m_context;
    const Controller& m_controller;
    std::optional<Contest> m_contest;  ///< None if it has been taken off the list.
    wxString m_note;
    bool m_isHandedIn = false;
};
