#include <map>

#include "io/export/hitboxes.hpp"

namespace hitlab::exporting {
namespace {

constexpr std::string_view head =
    R"(-- Hitboxes for love.physics, in pixels about each frame's origin: draw it with that origin as ox, oy.
--   local show = hitboxes.follow(body)
--   show(hitboxes.frame_at("walk", seconds), sx, sy)  -- in love.update, with the scale that it is drawn at
local hitboxes = {}

hitboxes.frames = {
)";

constexpr std::string_view functions = R"(}

local function add(fixtures, body, hitbox, sx, sy)
  local function fix(shape)
    local fixture = love.physics.newFixture(body, shape)
    fixture:setUserData(hitbox.name)
    fixture:setSensor(hitbox.sensor == true)
    table.insert(fixtures, fixture)
  end
  local scale = math.max(math.abs(sx), math.abs(sy))
  for _, c in ipairs(hitbox.circles) do fix(love.physics.newCircleShape(c[1] * sx, c[2] * sy, c[3] * scale)) end
  for _, polygon in ipairs(hitbox.polygons) do
    local points = {}
    for i, value in ipairs(polygon) do points[i] = value * (i % 2 == 1 and sx or sy) end
    -- Scaled down, a piece may be too fine for Box2D.
    local made, shape = pcall(love.physics.newPolygonShape, points)
    if made then fix(shape) end
  end
  return fixtures
end

-- Adds a frame's hitboxes to a body and returns the fixtures, each with its hitbox's name as user data.
function hitboxes.attach(body, frame)
  local fixtures = {}
  for _, hitbox in ipairs(hitboxes.frames[tostring(frame)] or {}) do add(fixtures, body, hitbox, 1, 1) end
  return fixtures
end

-- Returns a function that gives the body a frame's hitboxes. A negative scale flips them. Hitboxes that stay the same
-- keep their fixtures, and the body keeps its first mass. Do not call it from a collision callback.
function hitboxes.follow(body)
  local shown, mass = {}, nil
  return function(frame, sx, sy)
    sx, sy = sx or 1, sy or math.abs(sx or 1)
    if mass then mass = {body:getMassData()} end
    local before, changed = shown, false
    shown = {}
    for _, hitbox in ipairs(hitboxes.frames[tostring(frame)] or {}) do
      local key = hitbox.id .. " " .. sx .. " " .. sy
      changed = changed or not before[key]
      shown[key], before[key] = before[key] or add({}, body, hitbox, sx, sy), nil
    end
    for _, fixtures in pairs(before) do
      for _, fixture in ipairs(fixtures) do fixture:destroy() end
      changed = true
    end
    if not changed then return end
    if mass then body:setMassData(unpack(mass)) else mass = {} end
    body:setAwake(true)
    if body:getType() ~= "static" then return end
    -- Box2D does not test a static body against those that sleep.
    for _, fixture in ipairs(body:getFixtures()) do
      local left, top, right, bottom = fixture:getBoundingBox(1)
      body:getWorld():queryBoundingBox(left, top, right, bottom, function(other)
        other:getBody():setAwake(true)
        return true
      end)
    end
  end
end

-- The frame that an animation shows after so many seconds. Without a name, all the frames play in turn.
function hitboxes.frame_at(animation, seconds)
  local frames, total = animation and hitboxes.animations[animation] or hitboxes.order, 0
  for _, frame in ipairs(frames) do total = total + hitboxes.frames[frame].milliseconds end
  local left = seconds * 1000 % total
  for _, frame in ipairs(frames) do
    left = left - hitboxes.frames[frame].milliseconds
    if left < 0 then return frame end
  end
  return frames[1]
end

return hitboxes
)";

std::string lua_string(std::string_view text) { return quoted(text, "\\{:03}"); }

std::string write(ExportData& data) {
    // LÖVE's Box2D welds vertices within half its linear slop, 2.5 mm.
    const Limits limits{.max_vertices = 8, .weld = 0.003 * data.options.pixels_per_metre};
    std::string text(head);
    std::map<std::string, std::size_t> ids;
    for (const ExportedFrame& frame : data.frames) {
        text += fmt::format("  [{}] = {{\n    origin = {{{}}}, milliseconds = {},\n", lua_string(frame.name),
                            coordinates({&frame.origin, 1}), frame.milliseconds());
        for (const NamedFit& hitbox : frame.hitboxes) {
            const Pieces pieces = pieces_of(data, frame, hitbox.fit.part, limits);
            std::string fields =
                "name = " + lua_string(hitbox.name) + (data.is_sensor(hitbox) ? ", sensor = true" : "");
            fields += ", circles = {";
            for (const Disc& circle : pieces.circles)
                fields += "{" + coordinates({&circle.center, 1}) + ", " + decimal(circle.radius) + "},";
            fields += "}, polygons = {\n";
            for (const Ring& ring : pieces.polygons) fields += "      {" + coordinates(ring) + "},\n";
            text += fmt::format("    {{{}    }}, id = {}}},\n", fields, ids.emplace(fields, ids.size()).first->second);
        }
        text += "  },\n";
    }
    text += "}\n\nhitboxes.order = {" + listed(data.frames, [](const auto& frame) { return lua_string(frame.name); });
    text += "}\n\nhitboxes.animations = {\n";
    for (const auto& [name, frames, direction] : data.animations) {
        text += fmt::format("  [{}] = {{{}}},\n", lua_string(name),
                            listed(frames, [](const auto* frame) { return lua_string(frame->name); }));
    }
    return text.append(functions);
}

}  // namespace

extern const Exporter love_exporter{
    .name = "love",
    .title = "LÖVE",
    .extension = ".lua",
    .summary = "A Lua module: show = hitboxes.follow(body), and show(frame, sx, sy) on each update.",
    .takes = Exporter::pivot | Exporter::mirror | Exporter::scale | Exporter::metres | Exporter::pieces,
    .centred = true,
    .write = write,
};

}  // namespace hitlab::exporting
