#include "forms/games/labyrinth/labyrinth_form.h"

#include "forms/drawing/board_painting.h"
#include "forms/game_form/game_form.h"
#include "forms/games/labyrinth/labyrinth_painter.h"
#include "games/labyrinth/labyrinth_game.h"
#include "games/labyrinth/labyrinth_type.h"

namespace labyrinth
{
namespace
{
class LabyrinthForm : public GameForm
{
public:
    explicit LabyrinthForm(AppContext& context)
        : GameForm(context, LabyrinthFormType(), {.followsPointer = true, .size = {820, 760}})
    {
        Field().SetOverlay([this](Canvas& canvas) { DrawCompass(canvas, Field()); });
        Field().Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
            event.Skip();
            if (GetController().GetStage() != Stage::Empty)
                CallAfter([this] {
                    if (GetController().GetStage() != Stage::Empty)
                        ShowGame();
                });  // no frame would find the player again during a pause
        });
    }

private:
    void ShowGame() override
    {
        const Scene scene = Field().CurrentScene();
        const auto& game = scene.game.As<LabyrinthGame>();
        // Once the flames have died down, the whole labyrinth is shown.
        Field().SetSmallestCell(game.IsOver() && Field().GetEffects().IsEmpty() ? 0 : 60);
        Field().LookAt(PlaceOf(game.Player(), CellScale(game.GetLabyrinth().GetSize()), scene));
    }

    wxString Goal() const override
    {
        return _("Reach the top right. Never stand beside the dragon: your heart warns of it.");
    }
    wxString Ending() const override
    {
        return GetGame().GetStatus() == Status::Won ? _("You are out in the daylight!")
                                                    : _("The dragon got you.");
    }
    wxString Counts() const override
    {
        return wxString::Format(_("Escaped %s"), NumberText(GetGame().Score()));
    }
};
}

const FormType& LabyrinthFormType()
{
    static const LabyrinthPainter painter;
    static const FormType type{.game = LabyrinthType(),
                               .painter = painter,
                               .colors = {kWallColor, kFloorColor, kCloakColor, kDragonColor},
                               .open = OpenForm<LabyrinthForm>,
                               .react = React};
    return type;
}
}
