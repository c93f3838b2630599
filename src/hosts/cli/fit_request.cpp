#include "hosts/cli/fit_request.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab::cli {
namespace {

/// Keeps the first error, so that the options can be read straight through.
class RequestReader {
public:
    explicit RequestReader(const Arguments& arguments) : arguments_(arguments) {}

    Result<FitRequest> read(Warnings& warnings) {
        read_cutout();
        read_grid();
        request_.frames = arguments_.value("--frames").value_or("");
        request_.slices = !arguments_.has("--no-slices");
        for (const auto& [option, value] : arguments_.options) {
            if (option == "--layer") request_.layers.push_back(value);
        }
        if (arguments_.has("--combine")) request_.combine = static_cast<Combine>(choice("--combine", combine_names));
        request_.settings.bias = static_cast<Bias>(choice("--bias", bias_names));
        whole("--vertices", request_.settings.vertices, 3, max_fit_vertices);
        whole("--circles", request_.settings.circles, 1, max_fit_circles);
        read_export(warnings);
        read_fits();
        if (error_) return *error_;
        return request_;
    }

private:
    void fail(const std::string& message) {
        if (!error_) error_ = Error{message};
    }

    template <class Value>
    Value taken(const Result<Value>& result) {
        if (!result) fail(result.error().message);
        return result ? *result : Value{};
    }

    void whole(std::string_view name, int& value, int min, int max) {
        value = static_cast<int>(taken(arguments_.whole(name, value, min, max)));
    }

    std::size_t choice(std::string_view name, std::span<const std::string_view> names) {
        return taken(arguments_.choice(name, names));
    }

    void needs(std::string_view option, std::string_view other) {
        if (arguments_.has(option) && !arguments_.has(other)) fail(std::string(option).append(" needs ").append(other));
    }

    void read_cutout() {
        whole("--alpha", request_.cutout.solidity.alpha, 1, 255);
        whole("--tolerance", request_.cutout.tolerance, 0, 255);
        needs("--tolerance", "--key");
        const std::optional<std::string> key = arguments_.value("--key");
        if (!key) return;
        const std::string digits = key->substr(key->starts_with('#') ? 1 : 0);
        if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
            return fail("--key takes a colour such as ff00ff, not " + in_quotes(*key));
        }
        const unsigned long value = std::strtoul(digits.c_str(), nullptr, 16);
        const auto channel = [&](int shift) { return static_cast<std::uint8_t>(value >> shift); };
        request_.cutout.solidity.key = Color{channel(16), channel(8), channel(0)};
    }

    void read_grid() {
        needs("--margin", "--grid");
        needs("--spacing", "--grid");
        const std::optional<std::string> text = arguments_.value("--grid");
        if (!text) return;
        const Vec2 size = parse_pair(*text, "xX,").value_or(Vec2{});
        const auto is_side = [](double side) {
            return side >= 1 && side <= max_image_side && side == std::floor(side);
        };
        if (!is_side(size.x) || !is_side(size.y)) {
            return fail("--grid takes the size of a frame in pixels, such as 32x48, not " + in_quotes(*text));
        }
        SheetGrid& grid = request_.grid.emplace(SheetGrid{static_cast<int>(size.x), static_cast<int>(size.y)});
        whole("--margin", grid.margin, 0, max_image_side);
        whole("--spacing", grid.spacing, 0, max_image_side);
    }

    void read_export(Warnings& warnings) {
        ExportOptions& options = request_.options;
        whole("--pieces", options.piece_vertices, 3, max_fit_vertices);
        options.mirror = arguments_.has("--mirror");
        options.y_up = arguments_.has("--y-up");
        options.scale = taken(arguments_.number("--scale", options.scale, 0.001, 1000));
        options.pixels_per_metre = taken(arguments_.number("--pixels-per-metre", options.pixels_per_metre, 0.001, 1e5));
        if (const std::optional<std::string> text = arguments_.value("--pivot")) {
            options.pivot = parse_pair(*text, ",");
            if (!options.pivot || length(*options.pivot) > 10) {
                fail("--pivot takes two fractions of the frame, such as 0.5,1, not " + in_quotes(*text));
            }
        }
        if (arguments_.has("--format")) request_.exporter = exporters()[choice("--format", exporter_names())];
        constexpr std::array<std::pair<std::string_view, unsigned>, 6> uses{{{"--pivot", Exporter::pivot},
                                                                             {"--mirror", Exporter::mirror},
                                                                             {"--scale", Exporter::scale},
                                                                             {"--pixels-per-metre", Exporter::metres},
                                                                             {"--y-up", Exporter::y_up},
                                                                             {"--pieces", Exporter::pieces}}};
        for (const auto& [option, use] : uses) {
            if (use != Exporter::pieces) needs(option, "--format");
            if (arguments_.has(option) && request_.exporter != nullptr && (request_.exporter->takes & use) == 0) {
                warnings.push_back(std::string(option).append(" does not apply to ").append(request_.exporter->title));
            }
        }
    }

    void read_fits() {
        const std::string list = arguments_.value("--fit").value_or("");
        for (std::string_view rest = list; !rest.empty();) {
            const std::string_view item = rest.substr(0, rest.find(','));
            rest.remove_prefix(std::min(item.size() + 1, rest.size()));
            const std::size_t equals = item.rfind('=');
            const std::string_view kind = trimmed(item.substr(equals + 1));
            const std::optional<std::size_t> index = find_name(fit_names, kind);
            if (!index) return fail(unknown_name("fit", kind, fit_names));
            const std::string name(equals == std::string_view::npos ? fit_names[*index] : item.substr(0, equals));
            for (const auto& earlier : request_.fits) {
                if (earlier.first == name) fail("--fit has " + in_quotes(name) + " twice");
            }
            request_.fits.emplace_back(name, static_cast<FitKind>(*index));
        }
        if (!request_.fits.empty()) return;
        if (request_.exporter != nullptr) {
            request_.fits.emplace_back("hit", request_.exporter->usual_fit);
            return;
        }
        for (std::size_t i = 0; i < fit_names.size(); ++i)
            request_.fits.emplace_back(fit_names[i], static_cast<FitKind>(i));
    }

    const Arguments& arguments_;
    FitRequest request_;
    std::optional<Error> error_;
};

}  // namespace

Result<FitRequest> read_fit_request(const Arguments& arguments, Warnings& warnings) {
    return RequestReader(arguments).read(warnings);
}

}  // namespace hitlab::cli
