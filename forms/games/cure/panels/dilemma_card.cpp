#include "forms/games/cure/panels/dilemma_card.h"

#include "forms/drawing/palette.h"
#include "forms/widgets/wx_text.h"

namespace cure
{

DilemmaCard::DilemmaCard(wxWindow* parent, Commander& commander)
    : TilePanel(parent, "dilemma", _("Decision")), m_commander(commander)
{
}

const Dilemma* DilemmaCard::Asked() const
{
    const RaceGame* game = RaceOf(m_commander.GetGame());
    return game == nullptr || game->IsOver() ? nullptr : game->GetAgenda().Open();
}

Board DilemmaCard::Arrange()
{
    const Dilemma* dilemma = Asked();
    if (dilemma == nullptr)
        return {};
    const RaceGame& game = *RaceOf(m_commander.GetGame());
    const wxColour ink(25, 25, 30);
    wxRect line(Inside().x, Inside().y + Gap(), TileAt(0, 2, 4).x - Inside().x - Gap(), LineHeight());
    const Message time(Plural("Decide within %s day.", "Decide within %s days."),
                       game.GetAgenda().Deadline() - game.Day());
    Board board{{{GetClientRect(), {}, HighlightColor()},
                 {line, Worded(time) + " " + wxString::Format(_("You have %s."), PointsText(game.Points())),
                  ink, true}}};
    line.y += Gap();
    for (const wxString& text : Wrapped(Worded(dilemma->text), line.width))
    {
        line.y += LineHeight();
        board.lettering.push_back({line, text, ink});
    }
    line.y = Inside().GetBottom() - LineHeight();
    board.lettering.push_back({line,
                               wxString::Format(_("If you do not answer, the choice is \"%s\"."),
                                                Worded(dilemma->answers.back().label)),
                               ink});
    for (int index = 0; const Answer& answer : dilemma->answers)
    {
        wxString terms;
        for (const Term& term : answer.terms)
            terms += Worded(term.Text()) + "\n";
        wxRect place = TileAt(Inside().y + Gap(), 2 + index, 4);
        place.height = Inside().height - 2 * Gap();
        const bool isPossible = m_commander.IsInCommand() && game.CanAnswer(static_cast<std::size_t>(index));
        board.tiles.push_back({place, Worded(answer.label),
                               terms + (answer.Price() > game.Points() ? _("you have too few") : wxString()),
                               Worded(dilemma->text), isPossible ? Tile::Look::Plain : Tile::Look::Off,
                               [this, index] { m_commander.Give(kAnswer(index)); }});
        board.tiles.back().note.Trim();
        ++index;
    }
    return board;
}
}
