#include "forms/games/yogi/yogi_form.h"

#include "forms/game_form/game_form.h"
#include "forms/games/yogi/yogi_painter.h"
#include "games/yogi/yogi_game.h"
#include "games/yogi/yogi_type.h"

namespace yogi
{
namespace
{
constexpr int kSandwich = CommandId::kFirstOwn;

class YogiForm : public GameForm
{
public:
    explicit YogiForm(AppContext& context) : GameForm(context, YogiFormType(), {.followsPointer = true})
    {
        AddButton(kSandwich, _("Sandwich"));
        Bind(
            wxEVT_MENU, [this](wxCommandEvent&) { DropSandwich(); }, kSandwich);
        Field().Bind(wxEVT_LEFT_DOWN, &YogiForm::OnLeftDown, this);
    }

private:
    const YogiGame& Shown() const { return Field().ShownGame().As<YogiGame>(); }
    bool HasLookouts() const { return !Shown().GetWatch().IsEmpty(); }

    void DropSandwich()
    {
        Field().SetFocus();
        GetController().Give(kDrop());
    }

    void OnLeftDown(wxMouseEvent& event)
    {
        if (HasLookouts() && !GetGame().IsOver() && GetGame().TicksInLevel() > 0 &&
            Field().CellAt(event.GetPosition()) == Shown().Yogi().At())
            DropSandwich();
        else
            event.Skip();
    }

    void ShowGame() override
    {
        ShowButton(kSandwich, HasLookouts() && GetController().IsPlayed());
        // A key that is still down would walk him into the same ranger again.
        if (std::exchange(m_lives, Shown().Lives()) > Shown().Lives())
            GetController().Keys().Mute();
    }

    wxString Goal() const override
    {
        return HasLookouts() ? _("Take every basket. Keep out of the lookouts' sight.")
                             : _("Take every basket. Stay out of the squares around the rangers.");
    }

    wxString Controls() const override
    {
        return GameForm::Controls() +
               (HasLookouts() ? " " + wxString::Format(_("%s drops a sandwich."), KeyName("drop"))
                              : wxString());
    }

    wxString PlayHint() const override
    {
        if (!Shown().GetWatch().IsAfterYogi())
            return LevelHintOr({});
        return Shown().GetWatch().HasSandwich()
                   ? wxString::Format(
                         _("You have been seen! Hide in a bush, or press %s to drop your sandwich."),
                         KeyName("drop"))
                   : _("You have been seen! Hide in a bush.");
    }

    wxString Ending() const override
    {
        if (GetGame().IsVictory())
            return _("Every basket is yours!");
        return As<YogiGame>().Catcher() ? _("You were caught, and that was your last life.")
                                        : _("You missed the raft, and that was your last life.");
    }

    std::vector<Figure> Figures() const override
    {
        const YogiGame& game = Shown();
        std::vector<Figure> figures{{_("Baskets left"), NumberText(std::ssize(game.Baskets()))},
                                    {_("Lives"), NumberText(game.Lives()), "yogi/life", game.Lives()},
                                    TimeFigure()};
        if (const int sandwiches = game.GetWatch().HasSandwich() ? 1 : 0; HasLookouts())
            figures.insert(figures.begin() + 1,
                           {_("Sandwich"), NumberText(sandwiches), "yogi/sandwich", sandwiches});
        if (game.GetSetup().campaign)
            figures.insert(figures.begin(), ScoreFigure());
        return figures;
    }

    int m_lives = 0;
};
}

const FormType& YogiFormType()
{
    static const YogiPainter painter;
    static const FormType type{.game = YogiType(),
                               .painter = painter,
                               .colors = {kGrassColor, kScarfColor, kRangerColor, kReachColor, kSightColor},
                               .open = OpenForm<YogiForm>,
                               .actions = {{"drop", Phrase("Drop a sandwich"), SpaceKey(), kDrop()}},
                               .react = React,
                               .ways = {{Phrase("Classic: All Parks in a Row"), {{"levels", "all"}}}}};
    return type;
}
}
