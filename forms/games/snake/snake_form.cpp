#include "forms/games/snake/snake_form.h"

#include "forms/game_form/game_form.h"
#include "forms/games/snake/snake_effects.h"
#include "forms/games/snake/snake_painter.h"
#include "games/snake/snake_game.h"
#include "games/snake/snake_type.h"

namespace snake
{
namespace
{
class SnakeForm : public GameForm
{
public:
    explicit SnakeForm(AppContext& context)
        : GameForm(context, SnakeFormType(), {.play = {.takesEarlyTurn = true}})
    {
    }

private:
    wxString Goal() const override { return _("Eat the mice. Do not hit a rock, the edge or yourself."); }

    wxString Ending() const override
    {
        const std::optional<Crash> crash = As<SnakeGame>().GetCrash();
        if (!crash)
            return _("You filled the whole desert!");
        if (crash == Crash::Rock)
            return _("You ran into a rock.");
        return crash == Crash::Itself ? _("You bit yourself.") : _("You ran into the edge of the desert.");
    }

    wxString Counts() const override
    {
        return wxString::Format(_("Food %s    %s"), NumberText(GetGame().Score()),
                                Translated(SpeedTable(GetGame().GetSetup().options).title));
    }
};
}

const FormType& SnakeFormType()
{
    static const SnakePainter painter;
    static const FormType type{.game = SnakeType(),
                               .painter = painter,
                               .colors = {kSandColor, kSnakeColor, kBoundaryColor},
                               .open = OpenForm<SnakeForm>,
                               .react = React};
    return type;
}
}
