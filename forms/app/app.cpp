#include "forms/app/app.h"

#include "forms/app/arguments.h"
#include "forms/contest/contest_window.h"
#include "forms/editor/editor_form.h"
#include "forms/files/text_files.h"
#include "forms/input/key_events.h"
#include "forms/launcher/launcher.h"
#include "forms/scores/score_window.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/replay_files.h"
#include "games/core/support/files.h"

#include <cstdio>
#include <cstdlib>
#include <wx/app.h>
#include <wx/imagpng.h>
#include <wx/uilocale.h>
#include <wx/weakref.h>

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
        UseLanguage(m_context->ChosenLanguage());
        m_context->JudgeStars();
        Bind(wxEVT_CHAR_HOOK, &FollowLabelMnemonic);
        Bind(wxEVT_QUERY_END_SESSION, &App::OnLoggingOff, this);
        std::optional<wxString> problem;
        try
        {
            OpenWhatWasAsked();
        }
        catch (const InputError& error)
        {
            std::fprintf(stderr, "formcade: %s\n", error.what());
            problem = Sentence(error);
            m_arguments.level.reset();
            m_arguments.document.reset();
            OpenWhatWasAsked();
        }
        CallAfter([this, problem] {
            if (problem)
                ShowProblem(GetTopWindow(), *problem);
            m_context->ShowNotices(GetTopWindow());
            OfferUnsavedResults(wxTopLevelWindows.back(), *m_context);
        });
        if (m_attach)
            m_attached = m_attach(*m_context);
        return true;
    }

    /// Each of our languages reads from the left, whatever the system's does.
    wxLayoutDirection GetLayoutDirection() const override { return wxLayout_LeftToRight; }

    /// Notes whose handler has failed, as no window may be active by then.
    void CallEventHandler(wxEvtHandler* handler, wxEventFunctor& functor, wxEvent& event) const override
    {
        try
        {
            wxApp::CallEventHandler(handler, functor, event);
        }
        catch (const std::exception&)
        {
            if (m_failedWindow == nullptr)
                m_failedWindow = wxGetTopLevelParent(dynamic_cast<wxWindow*>(handler));
            throw;
        }
    }

    /// Any failure becomes a message box, and the program goes on.
    bool OnExceptionInMainLoop() override
    {
        try
        {
            throw;
        }
        catch (const std::exception& error)
        {
            wxWindow* culprit = m_failedWindow;
            m_failedWindow = nullptr;
            ShowProblem(culprit != nullptr && culprit->IsShown() ? culprit : wxGetActiveWindow(),
                        Sentence(error));
        }
        return true;
    }

    int OnExit() override
    {
        m_attached.reset();
        m_context->GetSettings().Flush();
        m_context.reset();
        return 0;
    }

private:
    /// Every window gets to keep its game or ask about its level. wxWidgets would close only the first.
    void OnLoggingOff(wxCloseEvent& event)
    {
        for (wxWindow* window : std::vector<wxWindow*>(wxTopLevelWindows.begin(), wxTopLevelWindows.end()))
            if (!window->Close(!event.CanVeto()))
                return event.Veto();
        m_context->GetSettings().Flush();
    }

    void OpenWhatWasAsked()
    {
        const auto& [game, document, level, seed, dataFolder] = m_arguments;
        if (document && ExtensionOf(*document) == kContestExtension)
            ShowContests(document);
        else if (document)
            WatchReplayFile(*m_context, *document);
        else if (game == nullptr)
            (new Launcher(*m_context, seed))->Show();
        else if (level)
            OpenGame(*game, Choice{.level = LoadPlayableLevel(*game, *level), .seed = seed});
        else
            OpenGame(*game, AsLastTime{seed});
    }

    const FormType& FormFor(const GameType& game) const
    {
        return **std::ranges::find(m_forms, &game, [](const FormType* form) { return &form->game; });
    }

    void OpenGame(const GameType& game, const Launch& launch) override
    {
        FormFor(game).open(*m_context, launch);
    }
    void OpenEditor(const GameType& game) override { (new EditorForm(*m_context, FormFor(game)))->Show(); }
    void ShowScores(ScoreRequest request) override { ScoreWindow::Present(*m_context, std::move(request)); }
    void ShowContests(const std::optional<std::filesystem::path>& file) override
    {
        ContestWindow::Present(*m_context, m_forms, file);
    }

    Arguments m_arguments;
    FormTypes m_forms;
    Attach m_attach;
    std::shared_ptr<void> m_attached;
    std::unique_ptr<AppContext> m_context;
    mutable wxWeakRef<wxWindow> m_failedWindow;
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
