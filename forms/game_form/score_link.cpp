#include "forms/game_form/score_link.h"

#include "forms/widgets/messages.h"
#include "forms/widgets/wx_text.h"

#include <wx/weakref.h>

ScoreLink::ScoreLink(wxWindow& form, wxWindow& field, AppContext& context, Controller& controller,
                     const Keyboard& keyboard, Records& records)
    : m_form(form), m_field(field), m_context(context), m_controller(controller), m_keyboard(keyboard),
      m_records(records)
{
}

void ScoreLink::Complete(ResultBox& box) const
{
    const Game& game = m_controller.GetGame();
    box.asksName = game.Earned().has_value();
    if (!box.asksName)
        box.title = _("Game Over");
    if (!box.name)
        box.name = LastNamedPlayer(m_context.GetDatabase(), m_context.GetSettings());
    box.nextStep = m_controller.MovesOn() ? _("&Next Level") : _("Play &Again");

    const auto addLine = [&](const wxString& line) {
        box.details += (box.details.empty() ? "" : "\n") + line;
    };
    const std::vector<EarnedStars> earned = StarsEarnedIn(m_controller.Type(), game);
    if (game.Clearances().size() > 1 || (game.Clearances().size() == 1 && !game.IsVictory()))
    {
        std::size_t stars = 0;
        for (const EarnedStars& each : earned)
            stars += each.stars.count();
        if (stars > 0)
            addLine(wxString::Format(_("Stars in this game: %zu of %zu."), stars,
                                     earned.size() * Stars().size()));
    }
    else if (const std::optional<MarkedStars>& level = m_records.LevelStars())
    {
        box.stars = {level->marks};
        for (const EarnedStars& each : earned)
            if (each.level == m_records.ShippedLevel())
                box.stars->stars |= each.stars;
    }

    if (const std::optional<Placing> place = m_records.Place(box.name))
        addLine((m_records.IsNewRecord() ? _("A new record!") + " " : wxString()) +
                wxString::Format(_(L"Place %s of %s in the table “%s”."), NumberText(place->rank),
                                 NumberText(place->rows), Worded(m_controller.Type().TitleOf(game.Table()))));
}

void ScoreLink::Conclude(ResultBox box)
{
    Complete(box);
    ResultDialog::Answer answer;
    {
        ResultDialog dialog(&m_form, box);
        m_keyboard.Shield(dialog, dialog.FirstControl());
        answer = dialog.Ask();
    }
    m_field.SetFocus();
    if (answer.player && box.remembersName)
        RememberPlayer(m_context.GetSettings(), *answer.player);
    const std::optional<std::int64_t> row =
        answer.player ? Save(*answer.player, box.otherNames) : std::nullopt;
    m_records.Reload();

    if (answer.step == ResultDialog::Step::Decline)
        m_controller.GetAutosave().DeclineResult();
    else if (answer.step == ResultDialog::Step::Table)
        ShowTable(row);
    else if (answer.step == ResultDialog::Step::Next)
        m_form.CallAfter(
            [&controller = m_controller] { controller.Proceed(); });  // once the result is recorded
}

std::optional<std::int64_t> ScoreLink::Save(const PlayerName& player, const std::map<int, PlayerName>& others)
{
    const std::optional<Result> earned = m_controller.GetGame().Earned();
    const std::optional<UnsavedResult>& kept = m_controller.GetAutosave().GetResult();
    if (!earned || !kept)
        return std::nullopt;
    return SaveWithRetry(
        &m_form, m_context,
        WithOtherResults({m_controller.Type().id, *earned, player, kept->replay, kept->playedAt, kept->uid},
                         m_controller.GetGame().AlsoEarned(), others));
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

std::optional<std::int64_t> SaveWithRetry(wxWindow* parent, AppContext& context,
                                          const std::vector<NewScore>& scores)
{
    std::optional<std::int64_t> row;
    WithRetry(parent, _("Your score has not been saved yet."),
              [&] { row = context.Scores().SaveAll(scores); });
    context.JudgeStars();
    return row;
}
