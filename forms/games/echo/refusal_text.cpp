// Why a move was not possible, in words.
#include "forms/games/echo/echo_form.h"
#include "forms/widgets/wx_text.h"

namespace echo
{
namespace
{
wxString CauseText(const EchoGame& game, const Refusal& refusal)
{
    switch (refusal.obstacle)
    {
    case Obstacle::Wall: return _("A wall is in the way.");
    case Obstacle::Arrow: return _("Nobody can go against an arrow.");
    case Obstacle::Pit: return _("There is a pit in the way.");
    case Obstacle::Echo: return _("An echo moves first, and is in the way.");
    case Obstacle::StuckCrate: return _("The crate cannot go on to the cell behind it.");
    case Obstacle::StuckAnvil: return _("The anvil cannot go on to the cell behind it.");
    case Obstacle::NothingToRepeat: return _("Move first: an echo needs something to repeat.");
    case Obstacle::NoEchoesLeft:
        return _("No echoes are left. Undo, or click an echo on the timeline to change it.");
    case Obstacle::NoTurnsLeft: return _("No turns are left. Rewind, or undo.");
    case Obstacle::ShutDoor: break;
    }
    const char door = game.GetRoom().Board()[game.Now().Player() + static_cast<Direction>(refusal.move)];
    return wxString::Format(_("Door %s is shut, because a plate of its letter is empty."), wxString(door));
}
}

wxString RefusalText(const EchoGame& game, const Refusal& refusal)
{
    const wxString cause = CauseText(game, refusal);
    return refusal.waits
               ? cause + " " +
                     Worded(Message(Plural("Wait %s turn, and you can go.", "Wait %s turns, and you can go."),
                                    *refusal.waits))
               : cause;
}
}
