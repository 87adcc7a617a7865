#include "forms/game_form/score_link.h"

#include "forms/widgets/messages.h"
#include "forms/widgets/wx_text.h"

#include <wx/weakref.h>

ScoreLink::ScoreLink(wxWindow& form, wxWindow& field, AppContext& context, Controller& controller,
                     const Keyboard& keyboard)
    : m_form(form), m_field(field), m_context(context), m_controller(controller), m_keyboard(keyboard)
{
}

void ScoreLink::Record(const wxString& result, const MakeSummary& makeSummary)
{
    std::optional<PlayerName> player;
    {
        ResultDialog dialog(&m_form, result, m_context.GetSettings(), makeSummary);
        m_keyboard.Shield(dialog, dialog.NameBox());
        player = dialog.AskName();
        if (dialog.IsDeclined())
            m_controller.DeclineResult();
    }
    m_field.SetFocus();
    if (const auto row = player ? Save(*player) : std::nullopt)
        ShowTable(row);
}

std::optional<std::int64_t> ScoreLink::Save(const PlayerName& player)
{
    const std::optional<Result> earned = m_controller.GetGame().Earned();
    const std::optional<UnsavedResult>& kept = m_controller.GetResult();
    if (!earned || !kept)
        return std::nullopt;
    return SaveWithRetry(&m_form, m_context,
                         {m_controller.Type().id, *earned, player, kept->replay, kept->playedAt, kept->uid});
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

std::optional<std::int64_t> SaveWithRetry(wxWindow* parent, AppContext& context, const NewScore& score)
{
    std::optional<std::int64_t> row;
    WithRetry(parent, _("Your score has not been saved yet."), [&] { row = context.Scores().Save(score); });
    return row;
}
