using System.IO;
using System.Linq;
using Throng.Manifest;
using UnityEditor;
using UnityEngine;

namespace Throng.Building
{
    /// <summary>Builds the package's clips, controllers and prefabs into the project's own assets.</summary>
    public static class PackageBuilder
    {
        const string Output = "Assets/Throng";

        [MenuItem("Tools/Throng/Build the characters and the crowd")]
        public static void Build()
        {
            if (Directory.Exists(Output) && !Application.isBatchMode && !EditorUtility.DisplayDialog("Throng",
                "The clips, controllers and prefabs in " + Output + " will be made again. Edits to them are lost.",
                "Build", "Cancel"))
            {
                return;
            }
            string data = UnityEditor.PackageManager.PackageInfo.FindForAssembly(typeof(PackageBuilder).Assembly)
                .assetPath + "/Data/";
            var manifestAsset = AssetDatabase.LoadAssetAtPath<TextAsset>(data + "manifest.json");
            var manifest = JsonUtility.FromJson<Root>(manifestAsset.text);
            GameObject[] models = manifest.characters.Select(character => Load(data + character.file)).ToArray();
            for (int index = 0; index < models.Length; ++index)
            {
                BuildCharacter(manifest.characters[index], models[index]);
            }

            var crowd = new GameObject("Crowd").AddComponent<ThrongCrowd>();
            crowd.bundle = AssetDatabase.LoadAssetAtPath<TextAsset>(data + "crowd.bytes");
            crowd.manifest = manifestAsset;
            crowd.models = models;
            crowd.scenery = manifest.scene == "" ? null : Load(data + manifest.scene);
            SavePrefab(crowd.gameObject, Output + "/Crowd.prefab");
            AssetDatabase.SaveAssets();
        }

        static GameObject Load(string path)
        {
            var model = AssetDatabase.LoadAssetAtPath<GameObject>(path);
            if (model == null)
            {
                throw new IOException(path + " was not imported. Install the package com.unity.cloud.gltfast.");
            }
            return model;
        }

        static void BuildCharacter(Character character, GameObject model)
        {
            string folder = Output + "/" + character.stem;
            Directory.CreateDirectory(folder + "/Clips");
            AssetDatabase.Refresh();
            AnimationClip[] clips = ClipBuilder.Build(character, AssetDatabase.GetAssetPath(model), folder + "/Clips");

            var instance = (GameObject)PrefabUtility.InstantiatePrefab(model);
            Animator animator;
            if (!instance.TryGetComponent(out animator))
            {
                animator = instance.AddComponent<Animator>();
            }
            string stem = folder + "/" + character.stem;
            animator.runtimeAnimatorController = ControllerBuilder.Build(character.controller, clips, stem + ".controller");
            animator.applyRootMotion = true;
            instance.AddComponent<ThrongCharacter>().parameters = character.controller.parameters;
            SavePrefab(instance, stem + ".prefab");
        }

        static void SavePrefab(GameObject instance, string path)
        {
            PrefabUtility.SaveAsPrefabAsset(instance, path);
            Object.DestroyImmediate(instance);
        }
    }
}
