using System.Linq;
using Throng.Manifest;
using UnityEditor;
using UnityEngine;

namespace Throng.Building
{
    /// <summary>Makes clips that loop, carry root motion and send markers, which imported ones do not.</summary>
    static class ClipBuilder
    {
        /// <summary>One asset for each of the character's clips, in the manifest's order.</summary>
        public static AnimationClip[] Build(Character character, string modelPath, string folder)
        {
            var imported = AssetDatabase.LoadAllAssetsAtPath(modelPath)
                .OfType<AnimationClip>()
                .ToDictionary(clip => clip.name);
            return character.clips
                .Select(clip => Save(Copy(imported[clip.name], clip, character.root_joint), folder))
                .ToArray();
        }

        static AnimationClip Copy(AnimationClip source, Clip described, string rootJoint)
        {
            var clip = new AnimationClip { name = described.name, frameRate = 60 };
            EditorCurveBinding[] bindings = AnimationUtility.GetCurveBindings(source);
            AnimationCurve[] curves = bindings.Select(each => AnimationUtility.GetEditorCurve(source, each)).ToArray();
            for (int index = 0; index < bindings.Length; ++index)
            {
                // Unity takes curves on the Animator's own transform as root motion.
                if (bindings[index].path.Split('/').Last() == rootJoint)
                {
                    bindings[index].path = "";
                }
            }
            AnimationUtility.SetEditorCurves(clip, bindings, curves);
            clip.EnsureQuaternionContinuity();

            AnimationClipSettings settings = AnimationUtility.GetAnimationClipSettings(clip);
            settings.loopTime = described.loop;
            AnimationUtility.SetAnimationClipSettings(clip, settings);
            AnimationUtility.SetAnimationEvents(clip, described.markers.Concat(described.events)
                .OrderBy(marker => marker.time_s)
                .Select(marker => new AnimationEvent
                {
                    time = marker.time_s,
                    functionName = "OnThrongMarker",
                    stringParameter = marker.name,
                    messageOptions = SendMessageOptions.DontRequireReceiver,
                })
                .ToArray());
            return clip;
        }

        // An asset that is there is filled anew, so that what refers to it still does.
        static AnimationClip Save(AnimationClip clip, string folder)
        {
            string path = folder + "/" + clip.name + ".anim";
            var known = AssetDatabase.LoadAssetAtPath<AnimationClip>(path);
            if (known == null)
            {
                AssetDatabase.CreateAsset(clip, path);
                return clip;
            }
            EditorUtility.CopySerialized(clip, known);
            EditorUtility.SetDirty(known);
            return known;
        }
    }
}
