#include "forms/common/score_link.h"

#include "forms/common/messages.h"
#include "forms/common/result_dialog.h"
#include "forms/common/wx_text.h"
#include "forms/scores/score_window.h"
#include "games/core/replay.h"

#include <wx/weakref.h>

ScoreLink::ScoreLink(wxWindow& form, wxWindow& field, AppContext& context, const GameType& game,
                     Session& session, std::function<void()> onPlayAgain)
    : m_form(form), m_field(field), m_context(context), m_game(game), m_session(session),
      m_onPlayAgain(std::move(onPlayAgain))
{
}

void ScoreLink::Record(const wxString& result, const std::function<wxWindow*(wxWindow*)>& newSummary)
{
    Settings& settings = m_context.GetSettings();
    const auto player =
        ResultDialog(&m_form, result, ToWx(settings.Get("name").value_or("")), m_session.Keys(), newSummary)
            .AskName();
    m_field.SetFocus();
    if (!player)
        return;
    settings.Set("name", player->Text());
    if (const auto row = Save(*player))
        ShowTable(row);
}

std::optional<std::int64_t> ScoreLink::Save(const PlayerName& player)
{
    const std::optional<Result> result = m_session.GetGame().Earned();
    std::optional<std::int64_t> row;
    if (!result)
        return row;
    const NewScore score{m_game.id, *result, player, ReplayText(*m_session.GetDriver().PlayersRun())};
    WithRetry(&m_form, _("Your score has not been saved yet."),
              [&] { row = m_context.Scores().Save(score); });
    return row;
}

void ScoreLink::ShowTable(std::optional<std::int64_t> newRow)
{
    ScoreRequest request{&m_game, m_session.GetGame().Table(), newRow};
    if (newRow)
        request.onPlayAgain = [form = wxWeakRef<wxWindow>(&m_form), playAgain = m_onPlayAgain] {
            if (form == nullptr)
                return;
            form->Raise();
            playAgain();
        };
    m_field.SetFocus();
    ScoreWindow::Present(m_context, std::move(request));
}
