#include "forms/game_form/score_link.h"

#include "forms/widgets/messages.h"
#include "forms/widgets/wx_text.h"
#include "games/core/replay/replay.h"

#include <wx/weakref.h>

ScoreLink::ScoreLink(wxWindow& form, wxWindow& field, AppContext& context, Controller& controller)
    : m_form(form), m_field(field), m_context(context), m_controller(controller)
{
}

void ScoreLink::Record(const wxString& result, const MakeSummary& makeSummary)
{
    Settings& settings = m_context.GetSettings();
    const auto player = ResultDialog(&m_form, result, ToWx(settings.Get("name").value_or("")),
                                     m_controller.Keys(), makeSummary)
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
    const std::optional<Result> result = m_controller.GetGame().Earned();
    std::optional<std::int64_t> row;
    if (!result)
        return row;
    const NewScore score{m_controller.Type().id, *result, player,
                         ReplayText(*m_controller.GetDriver().PlayersRun())};
    WithRetry(&m_form, _("Your score has not been saved yet."),
              [&] { row = m_context.Scores().Save(score); });
    return row;
}

void ScoreLink::ShowTable(std::optional<std::int64_t> newRow)
{
    ScoreRequest request{&m_controller.Type(), m_controller.GetGame().Table(), newRow};
    if (newRow)
        request.onPlayAgain = [form = wxWeakRef<wxWindow>(&m_form), &controller = m_controller] {
            if (form == nullptr)
                return;
            form->Raise();
            controller.Proceed();
        };
    m_field.SetFocus();
    m_context.GetNavigator().ShowScores(std::move(request));
}
