#include "forms/game_form/results.h"

#include "forms/game_form/game_menus.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/name_dialog.h"

#include <wx/display.h>

namespace
{
wxString RunText(const std::vector<EarnedStars>& earned)
{
    std::size_t stars = 0;
    for (const EarnedStars& each : earned)
        stars += each.stars.count();
    return stars == 0 ? wxString()
                      : Worded(Message(
                            Plural("This run has earned %s star.", "This run has earned %s stars."), stars));
}
}

Results::Results(wxTopLevelWindow& form, GameField& field, AppContext& context, Controller& controller,
                 Records& records, RoundGuide& guide)
    : m_form(form), m_field(field), m_context(context), m_controller(controller), m_records(records),
      m_guide(guide)
{
    field.Bind(wxEVT_LEFT_DOWN, &Results::OnFieldClick, this);
}

void Results::OnFieldClick(wxMouseEvent& event)
{
    if (!IsShown())
        event.Skip();
    else if (Close())
        m_controller.Proceed();
}

void Results::Follow(const Events& events)
{
    std::vector<Point> places;
    for (const Event& event : events)
        if (event.where)
            places.push_back(ToUnits(*event.where));
    if (!places.empty())
        m_lastPlaces = std::move(places);
}

wxString Results::ScoreText() const
{
    const ScoreLayout& layout = m_controller.Type().scores;
    const Game& game = m_controller.GetGame();
    const Comparison& last = m_controller.Scores().Last();
    const auto& [best, place, row] = last;
    const auto textOf = [&](const ScoreValues& values) {
        return Worded(ResultText(layout, game.Table().id, values));
    };
    if (m_controller.GetMode() == Mode::Trial)
        return _("A game from the editor saves no score.");
    if (m_controller.Scores().HasUnsaved())
        return _("Your score has not been saved yet.");
    wxString text;
    const std::optional<Result> result = game.Earned();
    if (result && last.IsRecord() && best && textOf(result->values) == textOf(best->values))
        return wxString::Format(_("%s again, but faster: a new record!"), textOf(result->values));
    if (result && place && !layout.countsWins)
        text = wxString::Format(last.IsRecord() ? _("%s: a new record!")
                                : best          ? _("This time: %s")
                                                : _("%s: the best so far."),
                                textOf(result->values)) +
               "\n";
    if (best)
        text +=
            wxString::Format(last.IsRecord() ? _("The old record: %s, by %s") : _("Best so far: %s, by %s"),
                             textOf(best->values), ToWx(best->name)) +
            "\n";
    if (place && place->rows > 1 && !last.IsRecord())
        text += wxString::Format(_("You are in place %s of %s."), NumberText(place->rank),
                                 NumberText(place->rows));
    return text;
}

/// They are the player's, as everywhere else, so those from an earlier game say so.
ShownStars Results::LevelStars(const std::vector<EarnedStars>& earned) const
{
    ShownStars stars = m_records.StarsIn(m_controller.GetGame());
    Stars fresh;
    for (const EarnedStars& each : earned)
        fresh |= each.level == m_records.ShippedLevel() ? each.stars : Stars();
    for (std::size_t star = 0; star < stars.size(); ++star)
        if (stars[star].isEarned && !fresh[star])
            stars[star].note = _("earned before");
    return stars;
}

void Results::Show(const wxString& headline, const wxString& story)
{
    const Game& game = m_controller.GetGame();
    const CurrentPlayer player = m_context.Player();
    const std::vector<EarnedStars> earned = StarsEarnedIn(m_controller.Type(), game);
    wxString details;
    for (wxString part : {story, game.GetSetup().campaign ? RunText(earned) : wxString(), ScoreText()})
        details += part.Trim().empty() ? part : part + "\n";
    m_records.Reload();
    const ShownStars stars = m_controller.IsSolo() ? LevelStars(earned) : ShownStars();
    ResultBox box{.isWin = game.IsVictory() && m_controller.IsSolo(),
                  .headline = headline,
                  .details = details.Trim(),
                  .stars = stars,
                  .player = m_controller.IsSolo() ? std::optional(player.Name()) : std::nullopt,
                  .isGuest = player.IsGuest(),
                  .buttons = {{CommandId::kRestart, _("&Retry")}, {CommandId::kLevels, _("&Levels")}},
                  .likelyCommand = m_controller.MovesOn() ? CommandId::kNext : CommandId::kRestart};
    const bool isSolved = game.IsVictory() || stars.empty() ||
                          (!m_controller.Type().ladder && std::ranges::any_of(stars, &ShownStar::isEarned));
    if (m_controller.HasNext())
        box.buttons.insert(box.buttons.begin(), {CommandId::kNext, _("&Next"), isSolved});
    if (m_controller.IsInContest())
        m_guide.Complete(box);
    m_box = new ResultDialog(m_form, box);
    m_box->Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) {
        Close(true);
        m_controller.Update();
    });
    m_controller.Update();  // a form may now show its field another way
    m_box->Move(PlaceFor(m_box->GetSize()));
    m_box->Show();
}

/// In the middle of the right side, so that its buttons are where they were last time. It makes way only for
/// where the game ended: to the left, to a corner, or in a small form to the outside.
wxPoint Results::PlaceFor(wxSize box) const
{
    box.y += m_form.FromDIP(24);  // GTK may not have counted the title bar yet
    const wxRect field = m_field.GetScreenRect().Deflate(m_form.FromDIP(8));
    const wxRect screen = wxDisplay(&m_form).GetClientArea();
    std::multimap<int, wxPoint, std::greater<>> byClearance;
    for (const int x : {field.GetRight() - box.x, field.x, field.GetRight(), field.x - box.x})
        for (const int y : {field.y + (field.height - box.y) / 2, field.y, field.GetBottom() - box.y})
        {
            const wxRect rect({std::max(screen.x, std::min(x, screen.GetRight() - box.x)),
                               std::max(screen.y, std::min(y, screen.GetBottom() - box.y))},
                              box);
            int clearance = m_form.FromDIP(60);  // more is no better
            for (const Point place : m_lastPlaces)
            {
                const wxPoint at = m_field.ClientToScreen(m_field.ToPosition(place));
                clearance = std::min(clearance, std::max({rect.x - at.x, at.x - rect.GetRight(),
                                                          rect.y - at.y, at.y - rect.GetBottom()}));
            }
            byClearance.emplace(clearance, rect.GetTopLeft());
        }
    return byClearance.begin()->second;
}

bool Results::Close(bool mustGo)
{
    if (!IsShown())
        return true;
    try
    {
        if (const std::string name = m_box->TypedName(); !name.empty())
        {
            // One that must go asks nothing, as the user may be signing out.
            if (!mustGo && !OfferToRename(m_box, m_context, PlayerName(name)))
                return false;
            const PlayerName former = m_context.Player().Name();
            m_controller.Scores().GiveName(PlayerName(name));
            m_context.JudgeStars();
            m_records.Reload();
            if (m_controller.IsInContest())
                for (const PlayerName& player : {former, m_context.Player().Name()})
                    m_guide.UpdateHandIn(player);
        }
    }
    catch (const std::runtime_error& error)
    {
        m_form.CallAfter([this, cause = Sentence(error)] {
            ShowProblem(IsShown() ? static_cast<wxWindow*>(m_box) : &m_form, cause);
        });
        if (!mustGo)
            return false;
    }
    if (ResultDialog* box = std::exchange(m_box, nullptr))  // unless it has gone under that question
    {
        box->Hide();
        box->Destroy();
    }
    m_field.SetFocus();
    return true;
}
