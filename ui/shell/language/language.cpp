#include "ui/shell/language/language.h"

#include "core/text/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/command.h"

#include <QActionGroup>
#include <QLibraryInfo>
#include <QMenu>
#include <QMutex>
#include <QSettings>
#include <QTranslator>

namespace orrery {

namespace {

constexpr auto languageKey = "language";

/// Qt has no way back from a translation, so this notes each that it gives.
class RememberingTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override {
        QString text = QTranslator::translate(context, source, disambiguation, count);
        if (!text.isEmpty()) {
            const QMutexLocker lock(&mutex_);
            sources_.insert(text, source);
        }
        return text;
    }

    QString sourceOf(const QString& text) const {
        const QMutexLocker lock(&mutex_);
        return sources_.value(text, text);
    }

private:
    mutable QMutex mutex_;
    mutable QHash<QString, QString> sources_;
};

} // namespace

QLocale chosenLanguage() {
    const QString name = QSettings().value(languageKey).toString();
    return name.isEmpty() ? QLocale::system() : QLocale(name);
}

void applyLanguage(const QLocale& language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    if (QLocale(language.uiLanguages().value(0)).language() != QLocale::Japanese) {
        return;
    }
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ja",
                                QStringLiteral(":/translations/orrery_ja")}) {
        if (auto* translator = new RememberingTranslator(QCoreApplication::instance()); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

QString englishOf(const QString& text) {
    QString english = text;
    for (const QTranslator* translator : QCoreApplication::instance()->findChildren<QTranslator*>()) {
        if (const auto* remembering = dynamic_cast<const RememberingTranslator*>(translator)) {
            english = remembering->sourceOf(english);
        }
    }
    return english;
}

void fillLanguageMenu(QMenu& menu, Banner& banner) {
    auto* group = new QActionGroup(&menu);
    // Each language is named in itself, so that anyone can find their own.
    for (const auto& [code, name] :
         {std::pair<QString, QString>("", Text::tr("As the System")), {"en", "English"}, {"ja", "日本語"}}) {
        QAction* action = addToggle(
            menu, {"language-" + code, name, Text::tr("It takes effect at the next start")},
            [&banner, code = code](bool) {
                QSettings().setValue(languageKey, code);
                banner.say(
                    Banner::Tone::Note,
                    QStringLiteral("The language changes at the next start.\n言語は次回の起動時に切り替わります。"));
            });
        group->addAction(action)->setChecked(QSettings().value(languageKey).toString() == code);
    }
}

} // namespace orrery
