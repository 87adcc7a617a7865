#include "forms/app/app.h"

#include "forms/app/arguments.h"
#include "forms/bots/bots_window.h"
#include "forms/contest/contest_window.h"
#include "forms/editor/editor_form.h"
#include "forms/files/text_files.h"
#include "forms/input/key_events.h"
#include "forms/input/pad_control.h"
#include "forms/launcher/launcher.h"
#include "forms/scores/score_files.h"
#include "forms/scores/score_window.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/open_windows.h"
#include "games/core/support/files.h"

#include <cstdio>
#include <cstdlib>
#include <wx/app.h>
#include <wx/imagpng.h>
#include <wx/uilocale.h>

#ifdef __WXMSW__
#include <wx/msw/wrapwin.h>
#endif

namespace
{
GameTypes GamesOf(const FormTypes& forms)
{
    GameTypes games;
    for (const FormType* form : forms)
        games.push_back(&form->game);
    return games;
}

std::vector<KeyBinding> ActionsOf(const FormTypes& forms)
{
    std::vector<KeyBinding> actions;
    for (const FormType* form : forms)
        for (const KeyBinding& action : form->actions)
            actions.emplace_back(action).game = &form->game;
    return actions;
}

class App : public wxApp, private Navigator
{
public:
    App(Arguments arguments, FormTypes forms, Attach attach)
        : m_arguments(std::move(arguments)), m_forms(std::move(forms)), m_attach(std::move(attach))
    {
    }

    bool OnInit() override
    {
        SetAppName("formcade");
        SetAppDisplayName("Formcade");
        // Otherwise every control and menu item would be asked after every frame.
        wxIdleEvent::SetMode(wxIDLE_PROCESS_SPECIFIED);
        wxUpdateUIEvent::SetMode(wxUPDATE_UI_PROCESS_SPECIFIED);
        wxImage::AddHandler(new wxPNGHandler);
        wxUILocale::UseDefault();
        m_context =
            std::make_unique<AppContext>(m_arguments.dataFolder, GamesOf(m_forms),
                                         static_cast<Navigator&>(*this), ActionsOf(m_forms), LabelAtScanCode);
        m_context->UseChosenLanguage();
        Bind(wxEVT_CHAR_HOOK, &FollowLabelMnemonic);
        Bind(wxEVT_QUERY_END_SESSION, &App::OnLoggingOff, this);
        std::vector<wxString> problems = SaveWhatWasLeft(*m_context);
        try
        {
            OpenWhatWasAsked();
        }
        catch (const InputError& error)
        {
            std::fprintf(stderr, "formcade: %s\n", error.what());
            problems.push_back(Sentence(error));
            m_arguments.level.reset();
            m_arguments.document.reset();
            OpenWhatWasAsked();
        }
        CallAfter([this, problems] {
            for (const wxString& problem : problems)
                ShowProblem(GetTopWindow(), problem);
            m_context->ShowNotices(GetTopWindow());
            m_pads.emplace(m_context->Pads());
        });
        if (m_attach)
            m_attached = m_attach(*m_context);
        return true;
    }

    /// Each of our languages reads from the left, whatever the system's does.
    wxLayoutDirection GetLayoutDirection() const override { return wxLayout_LeftToRight; }

    /// Any failure becomes a message box, and the program goes on. It is caught here, so that its event
    /// counts as handled, and is not offered to the next handler to fail there too.
    void CallEventHandler(wxEvtHandler* handler, wxEventFunctor& functor, wxEvent& event) const override
    {
        try
        {
            wxApp::CallEventHandler(handler, functor, event);
        }
        catch (const std::exception& error)
        {
            wxWindow* culprit = wxGetTopLevelParent(dynamic_cast<wxWindow*>(handler));
            ShowProblem(culprit != nullptr && culprit->IsShown() ? culprit : wxGetActiveWindow(),
                        Sentence(error));
        }
    }

    /// For what no handler has run, such as a timer's own method.
    bool OnExceptionInMainLoop() override
    {
        try
        {
            throw;
        }
        catch (const std::exception& error)
        {
            ShowProblem(wxGetActiveWindow(), Sentence(error));
        }
        return true;
    }

    int OnExit() override
    {
        m_attached.reset();
        m_pads.reset();
        m_context->GetSettings().Flush();
        m_context.reset();
        return 0;
    }

private:
    /// Every window gets to keep its game, and the editor to ask about its level. wxWidgets would close only
    /// the first.
    void OnLoggingOff(wxCloseEvent& event)
    {
        std::vector<wxWindow*> windows(wxTopLevelWindows.begin(), wxTopLevelWindows.end());
        std::ranges::reverse(windows);  // dialogs before their owners
        for (wxWindow* window : windows)
            if (!window->Close(!event.CanVeto()) && event.CanVeto())
                return event.Veto();
        m_context->GetSettings().Flush();
    }

    void OpenWhatWasAsked()
    {
        const auto& [game, document, level, seed, dataFolder] = m_arguments;
        if (document)
            OpenDocument(nullptr, *m_context, *document);
        else if (game == nullptr)
            ShowLauncher();
        else if (level)
            OpenGame(*game, Choice{LoadPlayableLevel(*game, *level),
                                   LastMode(m_context->GetSettings(), *game), seed});
        else
            OpenGame(*game, AsLastTime{seed});
    }

    void ShowLauncher() override
    {
        auto* launcher = OpenWindow<Launcher>();
        BringForward(launcher != nullptr ? *launcher : *new Launcher(*m_context, m_arguments.seed));
    }

    void OpenGame(const GameType& game, const Launch& launch) override
    {
        FormOf(game, m_forms).open(*m_context, launch);
    }
    void OpenEditor(const GameType& game) override
    {
        (new EditorForm(*m_context, FormOf(game, m_forms)))->Show();
    }
    void ShowScores(const ScoreRequest& request) override { ScoreWindow::Present(*m_context, request); }
    void ShowContests(const std::optional<std::filesystem::path>& file) override
    {
        ContestWindow::Present(*m_context, m_forms, file);
    }
    void ShowContest(const std::string& id, bool handsIn) override
    {
        ContestWindow::PresentAt(*m_context, m_forms, id, handsIn);
    }
    void ShowBots(const GameType* game) override { BotsWindow::Present(*m_context, m_forms, game); }

    void OfferMerge(const std::filesystem::path& file) override
    {
        ScoreWindow& window = ScoreWindow::Present(*m_context, {m_context->Games().front()});
        window.CallAfter([this, &window, file] {
            if (OfferToMerge(&window, *m_context, file))
                window.Browser().LoadTables(std::nullopt);
        });
    }

    Arguments m_arguments;
    FormTypes m_forms;
    Attach m_attach;
    std::shared_ptr<void> m_attached;
    std::unique_ptr<AppContext> m_context;
    std::optional<PadControl> m_pads;
};

void Say(const Answer& answer)
{
#ifdef __WXMSW__
    // A Windows program with windows has no standard output, unless that was redirected.
    if (GetFileType(GetStdHandle(answer.status == 0 ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE)) ==
        FILE_TYPE_UNKNOWN)
        MessageBoxW(nullptr, ToWx(answer.text).wc_str(), L"Formcade", MB_OK);
#endif
    std::fputs(answer.text.c_str(), answer.status == 0 ? stdout : stderr);
}
}

int RunFormcade(int count, char** words, FormTypes forms, const Attach& attach)
{
    auto parsed = ReadArguments(count, words, GamesOf(forms));
    if (const auto* answer = std::get_if<Answer>(&parsed))
    {
        Say(*answer);
        return answer->status;
    }
    wxApp::SetInstance(new App(std::get<Arguments>(std::move(parsed)), std::move(forms), attach));
#ifdef __WXMSW__
    return wxEntry(GetModuleHandleW(nullptr));
#else
    // Nothing here uses OpenGL. Just to ask what it offers, GTK may load a driver of 50 MiB.
    setenv("GDK_GL", "disable", 0);
    setenv("GTK_OVERLAY_SCROLLING", "0", 0);  // or nothing shows that a list goes on
    int programOnly = 1;
    return wxEntry(programOnly, words);
#endif
}
