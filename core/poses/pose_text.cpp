#include "core/poses/pose_text.h"

#include "core/math/decompose.h"
#include "core/text/notation.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

#include <glm/gtc/type_ptr.hpp>

namespace orrery {
namespace {

constexpr qsizetype longestPoseText = 20'000;
/// How far three decimals can be from a rotation.
constexpr double roundingOfARotation = 0.01;
constexpr auto numberPattern = R"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)";

using Turn = PoseText::Turn;

QRegularExpression patternOf(QString text) {
    return QRegularExpression(text.replace("NUMBER", numberPattern),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::DotMatchesEverythingOption);
}

std::vector<double> numbersInText(QString text) {
    // Commas are decimal ones only if something else parts the numbers, and each is the only one between its digits.
    if (!text.contains(u'.') && text.trimmed().contains(patternOf(R"([\s;])")) &&
        !text.contains(patternOf(R"(,(?!\d)|(?<!\d),|,\d+,)"))) {
        text.replace(u',', u'.');
    }
    std::vector<double> numbers;
    for (const QRegularExpressionMatch& match : patternOf(R"((?<![\w.])(NUMBER)f?(?![\w.]))").globalMatch(text)) {
        numbers.push_back(match.captured(1).toDouble());
    }
    return numbers;
}

Vec3 vectorAt(const std::vector<double>& numbers, std::size_t first, std::size_t stride = 1) {
    return {numbers[first], numbers[first + stride], numbers[first + 2 * stride]};
}

double distanceFromRotation(const Mat3& matrix) {
    return longestAxis(glm::transpose(matrix) * matrix - Mat3(1.0));
}

std::vector<double> rowsOf(const std::vector<double>& numbers, std::size_t rowStride, std::size_t columnStride) {
    std::vector<double> rows;
    for (std::size_t cell = 0; cell < 9; ++cell) {
        rows.push_back(numbers[cell / 3 * rowStride + cell % 3 * columnStride]);
    }
    return rows;
}

Result<PoseText> fromNumbers(const std::vector<double>& all) {
    const auto from = [&](int first) { return std::vector(all.begin() + first, all.end()); };
    const auto errorOf = [](const std::vector<double>& rows) {
        return distanceFromRotation(glm::make_mat3(rows.data()));
    };
    switch (all.size()) {
    case 3:
        return PoseText{vectorAt(all, 0)};
    case 4:
        return PoseText{std::nullopt, Turn::Quaternion, all};
    case 6:
    case 7:
        return PoseText{vectorAt(all, 0), all.size() == 6 ? Turn::Angles : Turn::Quaternion, from(3)};
    case 9:
        return PoseText{std::nullopt, Turn::Matrix, all};
    case 12:
        // Three rows of four, or else a rotation and then a translation.
        return errorOf(rowsOf(all, 4, 1)) > roundingOfARotation && errorOf(rowsOf(all, 3, 1)) <= roundingOfARotation
                   ? PoseText{vectorAt(all, 9), Turn::Matrix, rowsOf(all, 3, 1)}
                   : PoseText{vectorAt(all, 3, 4), Turn::Matrix, rowsOf(all, 4, 1), true};
    case 16:
        if (all[15] != 1 || (vectorAt(all, 12) != Vec3(0) && vectorAt(all, 3, 4) != Vec3(0))) {
            return failure(Text::tr("The last row or the last column of a 4x4 matrix must be 0, 0, 0, 1."));
        }
        return vectorAt(all, 12) == Vec3(0)
                   ? PoseText{vectorAt(all, 3, 4), Turn::Matrix, rowsOf(all, 4, 1), vectorAt(all, 3, 4) != Vec3(0)}
                   : PoseText{vectorAt(all, 12), Turn::Matrix, rowsOf(all, 1, 4), true};
    default:
        return failure(Text::tr("It has %1 numbers. A position has 3, a quaternion 4, the two together 7, a position "
                                "with angles 6, and a matrix 9, 12 or 16.")
                           .arg(all.size()));
    }
}

Result<PoseText> fromOrigin(const QString& text) {
    // In a whole link and joint, the joint's is the one that is meant.
    const QString joint = text.mid(std::max<qsizetype>(0, text.indexOf("<joint")));
    const QString origin = patternOf("<origin[^>]*").match(joint).captured();
    const auto attribute = [&](const char* name) {
        return patternOf(QStringLiteral(R"(\b%1\s*=\s*["']([^"']*))").arg(name)).match(origin);
    };
    const auto numbersOf = [&](const char* name, int count) {
        const QString typed = attribute(name).captured(1).remove("${").remove(u'}');
        return attribute(name).hasMatch() ? Notation().readList(typed, count) : std::vector<double>(count);
    };
    const bool hasQuaternion = attribute("quat_xyzw").hasMatch();
    const auto xyz = numbersOf("xyz", 3);
    const auto turn = hasQuaternion ? numbersOf("quat_xyzw", 4) : numbersOf("rpy", 3);
    if (!xyz || !turn) {
        return failure(Text::tr("An origin's xyz and rpy must each be three numbers."));
    }
    return PoseText{vectorAt(*xyz, 0),
                    hasQuaternion ? Turn::Quaternion : Turn::Angles,
                    *turn,
                    true,
                    true,
                    patternOf(R"(<parent\s+link\s*=\s*["']([^"']*))").match(joint).captured(1)};
}

/// It prints again and again, and the first counts.
std::optional<PoseText> fromEcho(const QString& text) {
    const QRegularExpressionMatch match =
        patternOf(R"(Translation: *\[([^\]]*)\].*?in Quaternion[^\[]*\[([^\]]*)\])").match(text);
    const std::vector<double> position = numbersInText(match.captured(1));
    const std::vector<double> quaternion = numbersInText(match.captured(2));
    if (position.size() != 3 || quaternion.size() != 4) {
        return std::nullopt;
    }
    return PoseText{vectorAt(position, 0),
                    Turn::Quaternion,
                    quaternion,
                    true,
                    false,
                    patternOf(R"(tf2?_echo +/?(\S+))").match(text).captured(1)};
}

/// Numbers with names, as in a message's YAML or the options of static_transform_publisher.
std::optional<Result<PoseText>> fromNamed(QString text) {
    const QRegularExpression entry = patternOf(
        R"(\b(?:(rot|ori|quat)|(trans|pos))[a-z]*\b|\b(?:t(?=[xyz]))?(q?[xyzw]|roll|pitch|yaw)["']?\s*[:=, ]\s*["']?(NUMBER))");
    std::map<QString, double> named;
    QString prefix;
    bool repeats = false;
    for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
        const QString name = match.captured(3).toLower();
        prefix = match.hasCaptured(1) ? "q" : match.hasCaptured(2) ? "" : prefix;
        if (!name.isEmpty()) {
            repeats |= !named.try_emplace(name.size() == 1 ? prefix + name : name, match.captured(4).toDouble()).second;
        }
    }
    // The command takes 0 for what it is not given.
    const bool hasOptions = text.contains("frame-id");
    if (named.size() < (hasOptions ? 1U : 3U)) {
        return std::nullopt;
    }
    const auto values = [&](const QStringList& names) {
        std::vector<double> numbers;
        std::ranges::transform(names, std::back_inserter(numbers), [&](const QString& name) { return named[name]; });
        return numbers;
    };
    PoseText pose{
        .frame = patternOf(R"((?<![\w-])(?:--)?frame[-_]id["']?[:=, ]+["']?/?([^\s"']+))").match(text).captured(1)};
    if (!named.contains("w") && (hasOptions || named.contains("x") || named.contains("y") || named.contains("z"))) {
        pose.position = vectorAt(values({"x", "y", "z"}), 0);
    }
    pose.isCertain = named.contains("w") || named.contains("qw");
    if (pose.isCertain) {
        pose.turn = Turn::Quaternion;
        pose.numbers = named.contains("w") ? values({"x", "y", "z", "w"}) : values({"qx", "qy", "qz", "qw"});
    } else if (hasOptions || named.contains("roll") || named.contains("pitch") || named.contains("yaw")) {
        pose.turn = Turn::Angles;
        pose.isCertain = hasOptions;
        pose.numbers = values({"roll", "pitch", "yaw"});
    }
    // With both parts, what is left is a message's other fields.
    const std::vector<double> rest = numbersInText(text.remove(entry).remove(patternOf(R"((secs?|seq)\s*:\s*\d+)")));
    if (!pose.position && rest.size() == 3 && !repeats) {
        pose.position = vectorAt(rest, 0);
    } else if ((!pose.position || pose.turn == Turn::None) &&
               (repeats || !rest.empty() || (named.contains("qx") && !pose.isCertain))) {
        return failure(
            Text::tr("Some of its numbers have no name, or the same one. Give the position as x, y and z, and "
                     "the rotation as qx, qy, qz and qw, or as roll, pitch and yaw."));
    }
    return pose;
}

/// Its older form has no names, and its angles are yaw, pitch and roll.
Result<PoseText> fromPublisher(const QString& arguments) {
    std::vector<double> numbers;
    const QStringList words = arguments.simplified().split(u' ');
    while (std::ssize(numbers) < words.size() && parseNumber(words[std::ssize(numbers)])) {
        numbers.push_back(*parseNumber(words[std::ssize(numbers)]));
    }
    if (numbers.size() == 6) {
        std::swap(numbers[3], numbers[5]);
    }
    return fromNumbers(numbers).map([&](PoseText pose) {
        pose.isCertain = true;
        pose.frame = words.value(std::ssize(numbers));
        return pose;
    });
}

Result<PoseText> fromPlain(QString text) {
    // OpenCV's YAML has the matrix's size beside its data.
    QString data;
    for (const QRegularExpressionMatch& match : patternOf(R"(\bdata["']?\s*:\s*(\[[^\]]*\]))").globalMatch(text)) {
        data += match.captured(1);
    }
    text = data.isEmpty() ? text : data;
    // MATLAB puts a common factor above a matrix.
    const QRegularExpressionMatch factor = patternOf(R"((1\.0e[-+]\d+) \*)").match(text);
    std::vector<double> numbers =
        numbersInText(text.mid(factor.hasMatch() ? factor.capturedEnd() : 0).remove(patternOf(R"(\d *[x×] *\d)")));
    for (double& number : numbers) {
        number *= factor.hasMatch() ? factor.captured(1).toDouble() : 1;
    }
    // OpenCV and Universal Robots give an axis times an angle.
    const qsizetype rvec = text.indexOf("rvec", 0, Qt::CaseInsensitive);
    if (numbers.size() == 6 && (rvec >= 0 || text.trimmed().startsWith("p["))) {
        std::ranges::rotate(numbers, numbers.begin() +
                                         (rvec >= 0 && rvec < text.indexOf("tvec", 0, Qt::CaseInsensitive) ? 3 : 0));
        return PoseText{vectorAt(numbers, 0), Turn::Vector, {numbers.begin() + 3, numbers.end()}, true};
    }
    return fromNumbers(numbers);
}

} // namespace

Result<PoseText> PoseText::read(const QString& pasted) {
    const QString text = pasted.left(longestPoseText)
                             .normalized(QString::NormalizationForm_KC)
                             .replace(u'−', u'-')
                             .remove(patternOf("#[^\n]*"));
    if (text.contains("<origin")) {
        return fromOrigin(text);
    }
    if (const std::optional<PoseText> echo = fromEcho(text)) {
        return *echo;
    }
    if (const std::optional<Result<PoseText>> named = fromNamed(text)) {
        return *named;
    }
    return text.contains("static_transform_publisher") ? fromPublisher(text.section("static_transform_publisher", 1))
                                                       : fromPlain(text);
}

Result<Affine> PoseText::matrix(const Choices& choices) const {
    Affine pose{.origin = position.value_or(Vec3(0)) * choices.unit};
    if (turn == Turn::Vector || (turn == Turn::Angles && choices.isRotationVector && !isCertain)) {
        const double angle = magnitude(vectorAt(numbers, 0));
        pose.linear = rotationAbout(angle > 0 ? vectorAt(numbers, 0) / angle : unitAxis(0),
                                    choices.isInDegrees && !isCertain ? angle : glm::degrees(angle));
    } else if (turn == Turn::Angles) {
        const Vec3 angles = vectorAt(numbers, 0);
        pose.linear =
            eulerRotation(choices.isInDegrees && !isCertain ? angles : glm::degrees(angles), RotationOrder::Xyz);
    } else if (turn == Turn::Quaternion) {
        const bool isWFirst = choices.isWFirst && !isCertain;
        const glm::dvec4 quaternion(vectorAt(numbers, isWFirst ? 1 : 0), numbers[isWFirst ? 0 : 3]);
        if (!(std::abs(glm::length(quaternion) - 1) < 0.05)) {
            return failure(Text::tr("A quaternion has the length 1, and these four numbers have %1.")
                               .arg(significantNumber(glm::length(quaternion))));
        }
        pose.linear = rotationOf(glm::normalize(quaternion));
    } else if (turn == Turn::Matrix) {
        const Mat3 columns = glm::make_mat3(numbers.data());
        pose.linear = choices.isByColumns && !isCertain ? columns : glm::transpose(columns);
        // Each round halves the digits that are wrong, and it ends at the nearest rotation.
        for (int round = 0; round < 4 && distanceFromRotation(pose.linear) <= roundingOfARotation; ++round) {
            pose.linear = (pose.linear + glm::transpose(glm::inverse(pose.linear))) / 2.0;
        }
    }
    const std::optional<Affine> inverse = relativeTo(pose, {});
    if (!inverse || !isFinite(pose)) {
        return failure(Text::tr("The matrix has no inverse, so it is no pose."));
    }
    return choices.isInverse ? *inverse : pose;
}

QString PoseText::inWords(const Choices& choices) const {
    const std::array<QString, 5> turns{QString(), Text::tr("roll, pitch and yaw"), Text::tr("a quaternion"),
                                       Text::tr("a rotation matrix"), Text::tr("a rotation vector")};
    const QString& turned = turns.at(
        static_cast<int>(turn == Turn::Angles && choices.isRotationVector && !isCertain ? Turn::Vector : turn));
    return isOrigin             ? Text::tr("a URDF origin")
           : turn == Turn::None ? Text::tr("a position")
           : position           ? Text::tr("a position and %1").arg(turned)
                                : turned;
}

} // namespace orrery
