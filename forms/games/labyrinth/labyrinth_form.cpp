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
        : GameForm(context, LabyrinthFormType(), {.followsPointer = true, .size = {940, 700}})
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
        // Once the end has been seen, the whole labyrinth is shown, with room beside it for the result.
        const bool isRevealed =
            game.IsOver() && (GetController().IsPlayed() ? GetController().GetStage() != Stage::Ending
                                                         : Field().GetEffects().IsEmpty());
        Field().SetSmallestCell(isRevealed ? 0 : 60);
        Field().SetRoomAtRight(isRevealed && GetController().IsPlayed() ? 440 : 0);
        Field().LookAt(PlaceOf(game.Player(), CellScale(game.GetLabyrinth().GetSize()), scene));
    }

    wxString Goal() const override
    {
        return _("Find the way out at the top right, and keep away from the dragon.");
    }
    wxString Ending() const override
    {
        return GetGame().GetStatus() == Status::Won ? _("You are out in the daylight!")
                                                    : _("The dragon got you.");
    }
    wxString PlayHint() const override { return _("Your heart beats faster when the dragon is near."); }
    std::vector<Figure> Figures() const override
    {
        return GetGame().GetSetup().campaign ? GameForm::Figures() : std::vector{TimeFigure()};
    }
};
}

const FormType& LabyrinthFormType()
{
    static const LabyrinthPainter painter;
    static const FormType type{
        .game = LabyrinthType(),
        .painter = painter,
        .colors = {kWallColor, kFloorColor, kCloakColor, kDragonColor},
        .open = OpenForm<LabyrinthForm>,
        .react = React,
        .ways = {{Phrase("Classic: Escape as Often as You Can"), {{"levels", "all"}}}}};
    return type;
}
}
