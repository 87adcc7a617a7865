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
        const wxString rules = _("Take every basket. Stay out of the squares around the rangers.");
        return GetGame().CampaignLevel() == 1 ? rules : LevelHintOr(rules);
    }

    wxString PlayHint() const override { return LevelHintOr(GameForm::PlayHint()); }

    wxString Ending() const override
    {
        return GetGame().GetStatus() == Status::Won ? _("Every basket is yours!")
                                                    : _("A ranger caught you, and that was your last life.");
    }

    std::vector<Figure> Figures() const override
    {
        const auto& game = As<YogiGame>();
        return {{_("Baskets"), NumberText(game.Score())},
                {_("Lives"), NumberText(game.Lives()), "yogi/life", game.Lives()}};
    }

    wxString Counts() const override
    {
        const auto& game = As<YogiGame>();
        return wxString::Format(_("Baskets %s (%zu to go)    Lives %d"), NumberText(game.Score()),
                                game.Baskets().size(), game.Lives());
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
                               .react = React};
    return type;
}
}
