// What takes a form's finished game to the score tables.
#pragma once

#include "forms/common/app_context.h"
#include "forms/common/session.h"

class ScoreLink
{
public:
    /// `onPlayAgain` is what Enter does in the table that shows a new score.
    ScoreLink(wxWindow& form, wxWindow& field, AppContext& context, const GameType& game, Session& session,
              std::function<void()> onPlayAgain);

    /// Asks for a name, saves the score and shows it in its table.
    void Record(const wxString& result, const std::function<wxWindow*(wxWindow* parent)>& newSummary);

    /// The new row; none if the game earned no score, or the player gave up on a failing database.
    std::optional<std::int64_t> Save(const PlayerName& player);

    void ShowTable(std::optional<std::int64_t> newRow = {});

private:
    wxWindow& m_form;
    wxWindow& m_field;
    AppContext& m_context;
    const GameType& m_game;
    Session& m_session;
    std::function<void()> m_onPlayAgain;
};
