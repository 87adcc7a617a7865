#include "forms/games/yogi/yogi_form.h"

#include "forms/game_form/game_form.h"
#include "forms/games/yogi/yogi_painter.h"
#include "games/yogi/yogi_game.h"
#include "games/yogi/yogi_type.h"

namespace yogi
{
namespace
{
class YogiForm : public GameForm
{
public:
    explicit YogiForm(AppContext& context) : GameForm(context, YogiFormType(), {.followsPointer = true}) {}

private:
    wxString Goal() const override
    {
        return _("Take every basket. Stay out of the squares around the rangers.");
    }

    wxString PlayHint() const override { return LevelHintOr({}); }

    wxString Ending() const override
    {
        return GetGame().GetStatus() == Status::Won ? _("Every basket is yours!")
                                                    : _("A ranger caught you, and that was your last life.");
    }

    std::vector<Figure> Figures() const override
    {
        const auto& game = Field().ShownGame().As<YogiGame>();
        std::vector<Figure> figures{{_("Baskets left"), NumberText(std::ssize(game.Baskets()))},
                                    {_("Lives"), NumberText(game.Lives()), "yogi/life", game.Lives()},
                                    TimeFigure()};
        if (game.GetSetup().campaign)
            figures.insert(figures.begin(), ScoreFigure());
        return figures;
    }
};
}

const FormType& YogiFormType()
{
    static const YogiPainter painter;
    static const FormType type{.game = YogiType(),
                               .painter = painter,
                               .colors = {kGrassColor, kScarfColor, kRangerColor, kReachColor},
                               .open = OpenForm<YogiForm>,
                               .react = React,
                               .ways = {{Phrase("Classic: All Parks in a Row"), {{"levels", "all"}}}}};
    return type;
}
}
