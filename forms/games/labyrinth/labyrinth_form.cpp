#include "forms/games/labyrinth/labyrinth_form.h"

#include "forms/drawing/board_painting.h"
#include "forms/game_form/game_form.h"
#include "forms/games/labyrinth/labyrinth_painter.h"
#include "games/labyrinth/hunt/hunt_game.h"
#include "games/labyrinth/labyrinth_type.h"

namespace labyrinth
{
namespace
{
constexpr int kTorch = CommandId::kFirstOwn;

class LabyrinthForm : public GameForm
{
public:
    explicit LabyrinthForm(AppContext& context)
        : GameForm(context, LabyrinthFormType(), {.followsPointer = true, .size = {940, 700}})
    {
        AddButton(kTorch, _("Torch"));
        Bind(
            wxEVT_MENU, [this](wxCommandEvent&) { CoverTorch(); }, kTorch);
        Field().Bind(wxEVT_LEFT_DOWN, &LabyrinthForm::OnLeftDown, this);
        Field().SetOverlay([this](Canvas& canvas) {
            DrawCompass(canvas, Field(), Hero().At(),
                        Hunt() == nullptr || Hunt()->HasKey() ? std::nullopt
                                                              : std::optional(Hunt()->GetDen().Key()));
        });
        Field().Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
            event.Skip();
            CallAfter([this] {  // no frame would find the player again during a pause
                if (GetController().GetStage() != Stage::Empty)
                    ShowGame();
            });
        });
    }

private:
    /// Null in Classic.
    const HuntGame* Hunt() const { return dynamic_cast<const HuntGame*>(&Field().ShownGame()); }
    const Walker& Hero() const
    {
        return Hunt() != nullptr ? Hunt()->Player() : Field().ShownGame().As<LabyrinthGame>().Player();
    }

    void CoverTorch()
    {
        Field().SetFocus();
        GetController().Give(kCover());
    }

    void OnLeftDown(wxMouseEvent& event)
    {
        if (Hunt() != nullptr && !GetGame().IsOver() && Field().CellAt(event.GetPosition()) == Hero().At())
            CoverTorch();
        else
            event.Skip();
    }

    void ShowNewGame() override { ShowButton(kTorch, Hunt() != nullptr && GetController().IsPlayed()); }

    void ShowGame() override
    {
        const Scene scene = Field().CurrentScene();
        // Once the end has been seen, the whole labyrinth is shown, with room beside it for the result.
        const bool isRevealed =
            scene.game.IsOver() && (GetController().IsPlayed() ? GetController().GetStage() != Stage::Ending
                                                               : Field().GetEffects().IsEmpty());
        Field().SetSmallestCell(isRevealed ? 0 : Hunt() != nullptr ? 32 : 60);
        Field().SetRoomAtRight(isRevealed && GetController().IsPlayed() ? 400 : 0);
        Field().LookAt(PlaceOf(Hero(), CellScale(scene.game.CurrentLevel().board.GetSize()), scene));
    }

    wxString Goal() const override
    {
        return Hunt() != nullptr ? _("Steal the dragon's key, and unlock the door at the top right.")
                                 : _("Find the way out at the top right, and keep away from the dragon.");
    }

    wxString Controls() const override
    {
        return GameForm::Controls() +
               (Hunt() == nullptr ? wxString()
                                  : " " + wxString::Format(_("%s covers your torch."), KeyName("cover")));
    }

    wxString PlayHint() const override
    {
        const HuntGame* hunt = Hunt();
        if (hunt == nullptr)
            return _("Your heart beats faster when the dragon is near.");
        if (hunt->GetDragon().IsAttacking())
            return hunt->IsCovered() ? _("It has found you! Uncover your torch, and run.")
                                     : _("It has seen you! Run round corners, and then cover your torch.");
        if (hunt->Player().At() == hunt->GetDen().Map().Exit())
            return hunt->HasKey() ? _("The lock is stiff. Stay here until the door opens.")
                                  : _("The door is locked. Fetch the key first.");
        if (const Mood mood = hunt->GetDragon().GetMood(); mood == Mood::Stirring || mood == Mood::Following)
            return _("The dragon has heard something, and is coming to look. Get out of its way.");
        if (hunt->IsNearLoudChest())
            return _("The dragon will hear you open that chest. Know where you will hide.");
        return LevelHintOr(_("With your torch covered you are slow, but quiet and hard to see."));
    }

    wxString Ending() const override
    {
        if (GetGame().GetStatus() == Status::Won)
            return _("You have escaped!");
        if (Hunt() == nullptr)
            return _("The dragon got you.");
        return Hunt()->WasSeenCovered() ? _("The dragon found you just ahead of its nose.")
                                        : _("The dragon saw your torch, and caught you.");
    }

    wxString Story() const override
    {
        const bool isPenalised = Hunt() != nullptr && GetGame().IsVictory() && Hunt()->Penalty().count() > 0;
        return isPenalised ? Worded(Message("Each roar and each chest that is left adds %s s to your time.",
                                            kPenalty.count()))
                           : wxString();
    }

    std::vector<Figure> Figures() const override
    {
        if (const HuntGame* hunt = Hunt())
            return {{_("Chests left"), NumberText(std::ssize(hunt->Treasures()))}, TimeFigure()};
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
        .actions = {{"cover", Phrase("Cover the torch"), SpaceKey(), kCover()}},
        .react = React,
        .ways = {{Phrase("Classic: Escape as Often as You Can"), {{"mode", "classic"}, {"levels", "all"}}},
                 {Phrase("Hunt"), {{"mode", "hunt"}}}}};
    return type;
}
}
